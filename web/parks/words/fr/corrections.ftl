parks-fix-cards = Cartes de { $name }
parks-fix-gear = Équipement de { $name }
parks-fix-stock = Jetons et photos de { $name }
parks-fix-cards-note = Gourdes, parcs et équipement
parks-fix-year = Carte Année de { $name }
parks-fix-year-note = En cas d’erreur de carte. Tout le monde voit le changement
parks-fix-piece = Déplacer un pion
parks-fix-piece-note = Un randonneur ou un ranger
parks-fix-markers = Tour et marqueurs
parks-fix-markers-note = Feux de camp, jeton Premier randonneur, appareil photo
parks-fix-markers-solo-note = Feux de camp, jeton Premier randonneur, appareil photo, carte de suivi
parks-fix-order = L’ordre des lieux
parks-fix-season = La carte Saison
parks-fix-trail-end = La fin du parcours
parks-fix-trail-end-solo-note = Réservation et parcs défaussés
parks-fix-trail-end-note = Le jeton Premier randonneur et la remise sur l’équipement
parks-fix-piles = Les piles d’équipement
parks-fix-cost = Le vrai coût d’une carte
parks-fix-cost-note = Quand la vraie carte diffère de la nôtre
parks-fix-tracking = Suivre moins de choses
parks-fix-tracking-note = Pour le reste de la partie
parks-fix-other = Autre chose
parks-fix-event-title = Qu’a changé l’événement ?
parks-fix-title = Corriger
parks-fix-nothing = Ce téléphone n’a rien à corriger pour l’instant. L’hôte corrige le parcours, et « Annuler le coup » reprend un coup.
parks-card-corrected = La carte { $card } est corrigée pour cette partie.
parks-card-kept = La carte { $card } est corrigée pour cette partie et les suivantes.
parks-as-printed = Comme sur la carte, avant toute remise.
parks-card-points = points
parks-keep-for = Garder pour
parks-keep-this-game = Cette partie
parks-keep-later-games = Les suivantes aussi
parks-keep-needs-owner = Cela vaut pour cette partie. Un appareil qui a ouvert le lien du propriétaire peut le garder pour les suivantes.
parks-which-card = Quelle carte diffère ?
parks-card-beyond = D’après l’appli, vous ne pouvez pas prendre cette carte. Si la vôtre est différente, corrigez-la ici.
parks-step-down = Diminuer : { $thing }
parks-step-up = Augmenter : { $thing }
parks-unseen-card = Une carte
parks-remove-card = Retirer : { $card }
parks-add-to = Ajouter : { $list }
parks-filled = Pleine
parks-remove-canteen = Retirer la gourde : { $effect }
parks-canteens = Gourdes
parks-add-canteen = En ajouter une
parks-reserved-parks = Parcs réservés
parks-gear-held = Équipement
parks-piles-hint = La carte du dessus de chaque pile est la dernière de sa liste.
parks-pile-cost = Coût { $cost }
parks-weather-change = { $weather ->
        [sun] Mettre un soleil
        [water] Mettre une pluie
       *[none] Retirer la météo
    }
parks-weather-hint = Touchez un lieu pour changer sa météo : soleil, pluie, rien.
parks-swap-here = Échanger avec ce lieu
parks-pick-up = Prendre
parks-swap-with = { $site } : échanger avec quel lieu ?
parks-swap-hint = Touchez deux lieux pour les échanger.
parks-swap-boxed = Ou avec un lieu de la boîte
parks-season-on-table = La carte sur la table
parks-the-rangers = Les rangers
parks-campfire-of = Feu de camp de { $name }
parks-fire-lit = Allumé
parks-fire-out = Éteint
parks-host-corrects = L’hôte corrige le tour, le jeton Premier randonneur et l’appareil photo.
parks-whose-turn = À qui le tour
parks-the-supply = La réserve
parks-tracker-row = Carte de suivi : { $token }
parks-parks-with-token = Parcs visibles portant un jeton { $token }
parks-slot-park = { $slot ->
        [left] Le parc de gauche
        [middle] Le parc du milieu
       *[right] Le parc de droite
    }
parks-slot-face-up = Visible
parks-slot-discarded = Défaussé
parks-season-marker = Le jeton Premier randonneur de cette saison
parks-marker-open = Encore à prendre
parks-marker-won = Pris
parks-reserving = Réservation
parks-reserving-is-open = Ouverte
parks-reserving-is-closed = Fermée
parks-discounts-left = Remises restantes sur l’équipement
parks-track-trail-note = Tours, randonneurs et météo, sans jetons ni cartes
parks-track-setup = La mise en place seule
parks-track-setup-note = L’appli prépare seulement chaque saison
parks-track-less-hint = Le décompte partira de ce que l’appli sait déjà. Seule l’annulation rétablit le suivi.
