trek12-home-credit = Un jeu de Lumberjacks Studio
trek12-home-dice = Juste les dés
trek12-home-mountains = Dessiner une montagne
