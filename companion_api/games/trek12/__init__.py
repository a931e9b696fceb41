"""Trek 12: Himalaya."""
