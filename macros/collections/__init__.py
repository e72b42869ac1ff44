"""Collections: a folder of pages or a file of data, as a table whose rows have pages."""
