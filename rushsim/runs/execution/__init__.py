"""Playing a run: batches, chunks and the workers who play them."""
