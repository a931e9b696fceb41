parks-home-credit = PARKS est un jeu de Keymaster Games.
parks-home-trail = Composer un parcours
