"""Screens, as update and view functions. No I/O."""
