"""Watching finished plays."""
