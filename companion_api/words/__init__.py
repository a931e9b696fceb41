"""Messages into sentences, in each language. See docs/words.md."""
