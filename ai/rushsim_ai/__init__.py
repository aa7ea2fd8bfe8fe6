"""The coaches and studies that ship with rushsim."""
