"""The pieces that only *weid- has."""
