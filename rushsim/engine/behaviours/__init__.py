"""What a player does with his legs and hands: one file per kind of assignment."""
