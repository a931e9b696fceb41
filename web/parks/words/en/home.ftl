parks-home-credit = PARKS is by Keymaster Games.
parks-home-trail = Lay out a trail
