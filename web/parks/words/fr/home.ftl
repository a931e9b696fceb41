parks-home-credit = PARKS est un jeu de Keymaster Games.
parks-home-trail = Composer un parcours
parks-home-last-trail = Mon parcours, saison { $season }
parks-home-games = Mes parties solo
