"""The owner's logbook, and games going in and out as files."""

from companion_api.api.logbook import archive, browsing, dates, files

BLUEPRINTS = (browsing.blueprint, dates.blueprint, files.blueprint, archive.blueprint)
