trek12-after-mountain = Après le { $mountain }
trek12-award-badge-best = meilleur score
trek12-award-badge-record = nouveau record
trek12-star-count = { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
trek12-more-cards = Plus
trek12-cards-counted = D’après l’appli : { $count }
trek12-stake-summit = Atteindre le sommet : { $summit }
trek12-stake-best = Le meilleur score
trek12-stake-first-record = Établir le premier record
trek12-stake-record = Battre le record : { $record }
trek12-stake-record-held = Battre le record : { $record }, par { $holder }
trek12-card-earned = Nouvelle zone de { $number } : prenez une carte Aide face visible.
trek12-card-count = { $count ->
        [one] { $count } carte Aide
       *[other] { $count } cartes Aide
    }
trek12-play-card = Jouer une carte Aide
trek12-stars-on = Étoiles du { $mountain }
trek12-cards-face-up = { $count } cartes Aide sont face visible. Une nouvelle zone de 0, de 1 ou de 2 en rapporte une.
trek12-ascent-missed = manquée
trek12-point-count = { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
trek12-next-mountain = Ensuite : { $mountain }
trek12-no-hurry = Rien ne presse : l’Expédition est enregistrée et vous attend sur la page d’accueil.
trek12-host-begins = L’hôte lance la prochaine ascension
trek12-card-earned-by = { $name } a créé une zone de { $number } et prend une carte Aide face visible.
