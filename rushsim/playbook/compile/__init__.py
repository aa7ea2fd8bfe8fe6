"""From the model to the engine's tables."""
