"""The room that every game is played in: its people, teams, words, tasks and score.

`authority` is secret, since it holds the match. All else here is public.
"""
