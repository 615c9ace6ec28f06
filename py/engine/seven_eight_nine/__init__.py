"""The rules of «Семь-восемь-девять». Nothing in this game is secret."""
