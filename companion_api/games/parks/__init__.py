"""The rules of PARKS."""
