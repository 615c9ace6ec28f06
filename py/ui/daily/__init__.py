"""«Загадка дня»: its screen, its lid on the home screen and its save."""
