"""The records that the engine reads and writes, and their vocabulary."""
