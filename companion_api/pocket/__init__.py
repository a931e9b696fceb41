"""The pocket edition's stand-in for a server: the same API, called by a worker in the phone's browser."""
