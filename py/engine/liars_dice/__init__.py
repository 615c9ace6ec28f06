"""The rules of «Лжец» (Liar's Dice).

`bids`, `scoring` and `table` hold what anyone may know. `match` holds the closed cups, so bots and
drawing code may not import it.
"""
