"""The screens of «Скрытый код»."""
