pocket-storage-full = This phone’s storage is full, so that was not saved. Your games are safe. Free some space, and try again.
pocket-storage-damaged = Some of what is stored on this phone cannot be read. Export the logbook to keep the rest.
