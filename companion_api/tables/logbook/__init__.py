"""What is kept of every game: who played, what they scored, and the records."""
