"""SQLite, through sqlite-utils. Knows rows, and names no game."""
