"""The rules of a whole game: calls, downs, scoring and the clock."""
