"""What a side settles as a team: who lines up over, covers, blocks and contains whom."""
