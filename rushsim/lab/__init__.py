"""Experiments on top of batches: comparisons, sweeps, tournaments and statistics."""
