"""Making the app match the cardboard."""
