"""A fight as HTML. A button says in JSON what it opens (`data-focus`) or asks for (`data-do`)."""
