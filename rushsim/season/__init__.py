"""A league that lasts: its schedule, standings, leaders, playoffs, records and off-seasons."""
