parks-you = Vous
parks-card-differs = Ma carte est différente
parks-my-year = Ma carte Année
parks-name-year = Indiquer ma carte Année
parks-name-year-again = Indiquer à nouveau ma carte Année
parks-secret-year = Votre carte Année secrète
parks-canteen-filled = Gourde pleine : { $effect }
parks-canteen-empty = Gourde vide : { $effect }
parks-canteen-full = pleine
parks-reserved = Réservé
parks-reserved-payable = Réservé : vous pouvez payer
parks-reserved-short = Réservé : il en manque { $count }, parmi { $tokens }
parks-photo-count = { $count ->
        [one] { $count } photo
       *[other] { $count } photos
    }
parks-supply = Réserve
parks-action-tab = { $action ->
        [visit_park] Visiter
        [buy_gear] Équipement
       *[reserve_park] Réserver
    }
parks-action-heading = { $action ->
        [visit_park] Visiter un parc
        [buy_gear] Acheter un équipement
       *[reserve_park] Réserver un parc
    }
parks-find-card = Chercher une carte
parks-find-card-hint = Chercher : deux lettres suffisent
parks-park-worth = { $name } ({ $points } points)
parks-printed-cost = Coût imprimé : { $tokens }
parks-perk-marker = Le jeton Premier randonneur vient avec.
parks-perk-discount = Vous arrivez tôt et payez 1 soleil de moins.
parks-you-pay = vous payez { $price ->
        [one] { $price } soleil
       *[other] { $price } soleils
    }
parks-note-reserved = réservé
parks-actions = Action
parks-out-of-reach = Hors de portée : { $count }
parks-no-such-card = Aucune carte restante ne porte ce nom.
