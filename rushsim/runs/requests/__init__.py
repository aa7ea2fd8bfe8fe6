"""What a run is asked to play."""
