parks-host-laying = L’hôte pose le parcours
parks-turn-of = { $name } joue
parks-naming-canteens = Saisie des gourdes
parks-last-season = Saison précédente
parks-season-over = La saison { $season } est terminée
parks-new-season = Nouvelle saison !
parks-legend = Règles
parks-weather = Météo
parks-hike-here = Aller ici
parks-hike-here-campfire = Aller ici, avec le feu de camp
parks-hiker-at = { $site ->
        [0] Randonneur au Départ
       *[other] Randonneur au Lieu { $site }
    }
parks-site-number = Lieu { $site }
parks-tent = Tente
parks-choice-fill = Remplir { $canteen }
parks-choice-free-fill = Remplir sans payer { $canteen }
parks-choice-photo = Photo pour { $tokens }
parks-choice-copy = { $site } pour { $tokens }
parks-choice-pay = Payer { $tokens }
parks-choice-discard = Défausser { $tokens }
parks-other-tokens = Autres jetons
parks-has-marker = A le jeton Premier randonneur
parks-has-camera = A l’appareil photo
parks-campfire-lit = Feu de camp allumé
parks-campfire-out = Feu de camp éteint
parks-players = Autour de la table
