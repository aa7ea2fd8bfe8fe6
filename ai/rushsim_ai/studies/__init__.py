"""Experiments on the shipped coaches, run by `rushsim study`."""
