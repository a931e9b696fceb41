"""The end of the game: tallies, Year cards and the final score."""
