"""The Rule Game's numbers, for the paper and the phone alike."""

PLAYERS = range(2, 11)
USUAL_PLAYERS = 6
ANTE = 1
