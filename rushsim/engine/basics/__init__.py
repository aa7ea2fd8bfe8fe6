"""What stages and behaviours are built from: geometry, dice, plan steps and possession."""
