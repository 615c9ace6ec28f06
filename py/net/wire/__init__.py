"""What travels inside a session, and how much of it may."""
