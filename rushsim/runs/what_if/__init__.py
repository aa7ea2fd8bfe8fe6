"""A stored play, played again with something changed."""
