parks-lift-hiker = Prendre le randonneur de { $name }
parks-lift-ranger = Prendre un ranger
parks-put-here = Le poser ici
parks-leave-here = Le laisser ici
parks-tap-destination = Touchez sa destination.
parks-tap-piece = Touchez un pion pour le déplacer.
parks-tracker-holds = Carte de suivi des rangers : { $tokens }
parks-tracker = Suivi
parks-rangers-have-marker = Les rangers ont le jeton Premier randonneur
parks-camera-in-supply = Appareil photo dans la réserve
parks-reserving-closed = Réservation fermée
parks-slot-empty = { $slot ->
        [left] Pas de parc à gauche
        [middle] Pas de parc au milieu
       *[right] Pas de parc à droite
    }
parks-pile-size = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
parks-pile-bare = Pile vide
parks-gear-piles = Piles d’équipement
parks-event-read = { $row ->
        [sun] Événement : lisez la ligne { $token } soleil
       *[water] Événement : lisez la ligne { $token } pluie
    }
parks-active-ranger = Ranger actif : celui qui a atteint le lieu { $site }
parks-other-changes = Autres effets
parks-why = Pourquoi ?
parks-rangers-open = Les rangers ont le jeton : ils commencent.
parks-step-last = Fin de la saison { $season }
parks-step-clear = Rangez
parks-step-trail = Posez la saison { $season }
parks-step-of = Étape { $step } sur { $count }
parks-step-before = Étape précédente
parks-step-done = Suivant
