"""What a screen says to a table and hears from it."""
