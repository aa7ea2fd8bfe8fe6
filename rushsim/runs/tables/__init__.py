"""The engine's log as Arrow tables, and their totals."""
