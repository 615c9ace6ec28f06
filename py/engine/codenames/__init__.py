"""«Скрытый код»: the team word game."""
