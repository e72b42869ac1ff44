"""Other languages: their PO files and their CLDR data, and the check of every wording."""
