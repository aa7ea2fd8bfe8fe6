"""From folders and YAML text to checked plain data."""
