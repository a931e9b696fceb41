trek12-home-credit = Trek 12 est un jeu de Lumberjacks Studio.
trek12-home-dice = Juste les dés
trek12-home-mountains = Dessiner une montagne
trek12-home-games = Ma progression
trek12-home-today = L’ascension du jour
