"""The bot of «Угадай слова», which explains."""
