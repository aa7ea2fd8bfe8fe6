"""What the shipped coaches share."""
