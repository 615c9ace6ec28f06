"""What the word games share: comparing words, the clue rule, dealing, and players' own lists."""
