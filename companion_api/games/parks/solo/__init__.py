"""The solo game, against the Rangers."""
