parks-home-credit = Un jeu de Keymaster Games
parks-home-trail = Composer un parcours
