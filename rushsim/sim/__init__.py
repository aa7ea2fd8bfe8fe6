"""Games in progress: simulations, matches between coaches, and their starts and seeds."""
