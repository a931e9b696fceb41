"""Table Companion: a table-side companion for PARKS and Trek 12."""
