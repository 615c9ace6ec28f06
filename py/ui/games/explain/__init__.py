"""The screens of «Угадай слова»."""
