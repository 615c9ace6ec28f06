"""The rules of «Лжец» (Liar's Dice).

`bids`, `scoring`, `table` and `room` hold what anyone may know. `match`, `state` and `rules` hold the closed
cups, so bots and drawing code may not import them.
"""
