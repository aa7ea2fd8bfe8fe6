"""The screens of a league: founding one, its week, its tables and its draft."""
