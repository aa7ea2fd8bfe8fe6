"""Batches: work cut into chunks, workers, result tables and the run folder."""
