"""From a coach's name to his class, options and identity."""
