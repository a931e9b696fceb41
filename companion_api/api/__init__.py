"""The REST API and the page, as a Flask app."""
