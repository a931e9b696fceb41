"""The rules of each game: pure, with no web framework, database, clock or randomness."""
