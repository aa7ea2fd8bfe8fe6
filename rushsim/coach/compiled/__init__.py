"""Coaches whose methods numba compiles, so that a game never leaves compiled code for them."""
