parks-home-credit = A game by Keymaster Games
parks-home-trail = Lay out a trail
