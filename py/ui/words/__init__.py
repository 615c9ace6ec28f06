"""What the word games' screens share: packs, dealing, lettering and own lists."""
