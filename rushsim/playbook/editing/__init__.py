"""Changing plays: their trees of steps, the text that holds them, and its saving."""
