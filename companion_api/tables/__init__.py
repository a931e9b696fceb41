"""Seats, the log, undo, views and live updates, for any game."""
