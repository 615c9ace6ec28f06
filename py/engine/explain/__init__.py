"""«Угадай слова»: explain words against the clock."""
