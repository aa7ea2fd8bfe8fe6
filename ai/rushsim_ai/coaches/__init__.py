"""The shipped coaches, one module or package each."""
