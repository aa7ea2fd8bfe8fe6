"""Training coaches: the scout, labelled plays and the model cache."""
