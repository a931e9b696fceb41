"""The decks, the Season cards, and what each card says and counts."""
