"""The routes of a table, for any game."""
