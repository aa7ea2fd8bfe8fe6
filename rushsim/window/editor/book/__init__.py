"""The screens for a whole playbook: its plays, its call sheet, and mending its files."""
