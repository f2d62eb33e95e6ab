"""The Rule Game's numbers, for the paper and the phone alike."""

PLAYERS = range(2, 11)
USUAL_PLAYERS = 6
CHIPS = 20
ANTE = 1
TURN_SECONDS = 180
BATTLE_SECONDS = 10
