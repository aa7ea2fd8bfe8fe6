"""What `rushsim solve` prints and writes."""
