"""The owner's logbook, and games going in and out as files."""

from companion_api.api.logbook import browsing, files

BLUEPRINTS = (browsing.blueprint, files.blueprint)
