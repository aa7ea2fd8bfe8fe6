"""What situations are worth, and the calls that make the most of them."""
