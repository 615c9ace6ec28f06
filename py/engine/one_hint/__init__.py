"""The rules of «Один намёк». `rules` is secret; `table` holds what screens and bots may know."""
