trek12-home-credit = Trek 12 is by Lumberjacks Studio.
trek12-home-dice = Just the dice
trek12-home-mountains = Draw a mountain
trek12-home-games = My progress
trek12-home-today = Today’s climb
