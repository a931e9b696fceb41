trek12-home-credit = A game by Lumberjacks Studio
trek12-home-dice = Just the dice
trek12-home-mountains = Draw a mountain
