parks-token-name-forest = forêt
parks-token-name-mountain = montagne
parks-token-name-sun = soleil
parks-token-name-water = pluie
parks-token-name-wildlife = animal
parks-token-count-forest = { $count ->
        [one] { $count } forêt
       *[other] { $count } forêts
    }
parks-token-count-mountain = { $count ->
        [one] { $count } montagne
       *[other] { $count } montagnes
    }
parks-token-count-sun = { $count ->
        [one] { $count } soleil
       *[other] { $count } soleils
    }
parks-token-count-water = { $count ->
        [one] { $count } pluie
       *[other] { $count } pluies
    }
parks-token-count-wildlife = { $count ->
        [one] { $count } animal
       *[other] { $count } animaux
    }
parks-no-tokens = rien
parks-season-of = Saison { $season } sur 4
parks-scores = Scores
parks-finish-reveals = Tout le monde verra les cartes Année déjà saisies, même si vous annulez ensuite.
parks-last-season-over = La dernière saison est terminée.
parks-point-count = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
parks-photos = Photos
parks-marker = Jeton Premier randonneur
parks-counting-up = Décompte en cours
parks-tally-of = Décompte de { $name }
parks-visited-parks = Parcs visités
parks-or = ou
parks-camera = Appareil photo
parks-change-colour = Changer la couleur de { $name }
