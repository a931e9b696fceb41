"""Pebbles, a toy game that no shared file knows of. It shows all that a third game needs.

`python -m tests.toy FLAGS` is the real command, with this game beside the others.
"""
