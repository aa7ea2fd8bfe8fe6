"""The plan language: steps, verbs and conditions."""
