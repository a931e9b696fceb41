## Who may correct what, and when

parks-host-corrects = Seul l’hôte peut corriger cela.
parks-not-your-seat = Seule la personne à cette place, ou l’hôte, peut corriger cela.
parks-nothing-to-correct = Il n’y a rien à corriger avant le début de la partie.
parks-no-tally = Il n’y a pas de décompte à corriger pour l’instant.
parks-undo-end-first = La partie est terminée. Annulez d’abord sa fin.
parks-only-in-season = Cela ne se corrige que pendant une saison.
parks-already-tallied = Cela ne changerait pas un décompte déjà saisi. Corrigez le décompte lui-même.
parks-needs-trail = L’appli ne suit pas cela ici : il faut une partie avec un parcours.
parks-needs-hikers = L’appli ne suit pas cela ici : il faut le suivi du parcours ou le suivi complet.
parks-needs-rangers = L’appli ne suit pas cela ici : il faut une partie solo avec suivi des rangers.
parks-needs-gear = L’appli ne suit pas cela ici : il faut le suivi complet, ou un solo avec la pioche d’équipements de l’appli.
parks-needs-full = L’appli ne suit pas cela ici : il faut le suivi complet.
parks-not-held = { $name } n’a plus cela. Vérifiez ce qu’il y a maintenant.
parks-too-many-tokens =
    Il faudrait { $excess } { $excess ->
        [one] jeton
       *[other] jetons
    } { $kind } de plus que les { $box } de la boîte.
parks-too-many-cards = Cela fait { $count } exemplaires de la carte { $card }, et la boîte en contient { $box }.

## What a player holds

parks-corrected-tokens = Correction : { $name } a { $tokens }.
parks-corrected-no-tokens = Correction : { $name } n’a aucun jeton.
parks-corrected-photos =
    Correction : { $name } a { $count } { $count ->
        [one] photo
       *[other] photos
    }.
parks-corrected-canteens =
    Correction : { $name } a { $count } { $count ->
        [one] gourde
       *[other] gourdes
    }, dont { $filled } { $filled ->
        [one] remplie
       *[other] remplies
    }.
parks-corrected-visited = Correction : { $name } a visité { $parks }.
parks-corrected-none-visited = Correction : { $name } n’a visité aucun parc.
parks-corrected-reserved = Correction : { $name } a réservé { $parks }.
parks-corrected-none-reserved = Correction : { $name } n’a réservé aucun parc.
parks-corrected-gear = Correction : { $name } a comme équipement { $gear }.
parks-corrected-no-gear = Correction : { $name } n’a aucun équipement.
parks-corrected-year = Correction : { $name } a la carte { $year }.
parks-corrected-cost = Correction : la carte { $card } coûte { $tokens }.
parks-corrected-campfire-lit = Correction : { $name } a son feu de camp allumé.
parks-corrected-campfire-out = Correction : { $name } a son feu de camp éteint.

## The pieces on the trail

parks-hiker-of = le randonneur de { $name }
parks-corrected-position = Correction : { $piece } passe { FORM($origin, "from") } { FORM($to, "to") }.
parks-no-hiker-there = Ce randonneur n’est pas en position { $position }.
parks-no-ranger-there = Il n’y a pas de ranger en position { $position }.
parks-no-rangers = Indiquez une place : il n’y a de rangers qu’en solo.
parks-corrected-marker = Correction : { $name } a le jeton Premier randonneur.
parks-corrected-marker-rangers = Correction : les rangers ont le jeton Premier randonneur.
parks-corrected-camera = Correction : { $name } a l’appareil photo.
parks-corrected-camera-supply = Correction : l’appareil photo est dans la réserve.
parks-corrected-turn = Correction : c’est à { $name } de jouer.
parks-corrected-turn-rangers = Correction : c’est aux rangers de jouer.
parks-hikers-home = { $name } a ses deux randonneurs à la fin du parcours.
parks-corrected-tracker =
    Correction : la carte de suivi porte { $sun } { $sun ->
        [one] soleil
       *[other] soleils
    } et { $water } { $water ->
        [one] pluie
       *[other] pluies
    }.

## The trail and the cards beside it

parks-corrected-weather = Correction : il y a un jeton { $kind } { FORM($place, "to") }.
parks-corrected-no-weather = Correction : il n’y a pas de météo { FORM($place, "to") }.
parks-weather-off-trail = La météo se pose sur les lieux 1 à { $last }.
parks-corrected-season = Correction : c’est la { $season }.
parks-corrected-trail = Correction : le parcours est { $sites }.
parks-wrong-sites =
    Ce parcours comprend { FORM($sites, "the") }, plus { $advanced } { $advanced ->
        [one] lieu avancé
       *[other] lieux avancés
    }.
parks-corrected-pile =
    Correction : la pile d’équipements de coût { $cost } compte { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
parks-pile-needs-names = L’appli tient la pioche d’équipements : chaque carte d’une pile doit être nommée.
parks-wrong-pile = La carte { $gear } va sur la pile de coût { $cost }.
parks-corrected-park-tokens =
    Correction : les parcs visibles portent { $count } { $count ->
        [one] jeton
       *[other] jetons
    }.
parks-too-many-park-tokens =
    Les parcs visibles portent au plus { $count } { $count ->
        [one] jeton
       *[other] jetons
    }.

## The Trail End

parks-corrected-trail-end = Correction : à la fin du parcours, { $facts }.
parks-fact-marker-won = le jeton Premier randonneur est déjà pris
parks-fact-marker-open = le jeton Premier randonneur est encore à prendre
parks-fact-reserving-closed = les réservations sont fermées
parks-fact-reserving-open = les réservations sont ouvertes
parks-fact-slot-empty = l’emplacement { FORM($park, "of") } est vide
parks-fact-no-slot-empty = aucun emplacement n’est vide
parks-fact-discounts =
    il reste { $count } { $count ->
        [one] réduction
       *[other] réductions
    } sur l’équipement
parks-too-many-discounts =
    Cette table a { $count } { $count ->
        [one] réduction
       *[other] réductions
    } sur l’équipement par saison.
parks-only-rangers-close = Seuls les rangers ferment les réservations ou laissent vide l’emplacement d’un parc.

## Tracking less

parks-tracking-only-drops = Le suivi ne peut que se réduire : de complet au parcours, ou à la mise en place.
parks-tracks-only-trail = Désormais, l’appli ne suit que le parcours.
parks-tracks-only-setup = Désormais, l’appli ne suit que la mise en place.
