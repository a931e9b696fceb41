"""A finished game as a file, and a file as a finished game."""
