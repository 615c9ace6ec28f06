"""One page at one table: its roles, what it says outside a session, and its last words."""
