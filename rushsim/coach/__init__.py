"""The plug-in interface: coaches, and what they see and say."""
