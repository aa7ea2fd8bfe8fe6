"""The compiled core. `loop`, `orders` and `sight` hold the only functions that Python calls."""
