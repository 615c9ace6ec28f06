"""The shared table: who sits at it and what they tell each other. No I/O."""
