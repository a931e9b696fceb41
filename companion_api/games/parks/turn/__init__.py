"""A player's turn: Site actions, Canteens, Photos, Parks and Gear."""
