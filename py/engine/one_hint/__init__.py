"""The rules of «Один намёк». `state` and `rules` are secret; `room` holds what screens and bots may know."""
