"""The rules of «Лжец» (Liar's Dice).

`match` and `rules` hold the closed cups, so bots and drawing code may not import them.
"""
