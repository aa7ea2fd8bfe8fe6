"""The line-up and the stages of a tick, in the order that `tick.py` gives."""
