"""«Напарники»: two sides, each with a key of its own, find 15 agents together."""
