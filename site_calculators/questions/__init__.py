"""Questions typed in the search box, such as "steel door strength 18", read from what calculators declare."""
