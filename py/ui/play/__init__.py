"""What every game is played through: the catalogue, the screen's contract, the bots and the local runner."""
