"""The Sites, the Hikers on them, and the Seasons that lay them out."""
