"""Short drills that teach the controls and keep a best score."""
