"""Searching for better plays."""
