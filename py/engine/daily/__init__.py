"""«Загадка дня»: one board a day, whose clues were all chosen ahead."""
