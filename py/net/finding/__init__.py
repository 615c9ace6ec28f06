"""Finding a table: by a link, by six digits or through a friend."""
