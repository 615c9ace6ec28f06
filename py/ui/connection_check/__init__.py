"""«Проверить связь»: tries each server that a table would use, and says what the results mean."""
