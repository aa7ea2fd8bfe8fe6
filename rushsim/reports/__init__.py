"""Results for people: box scores, play-by-play and intervals."""
