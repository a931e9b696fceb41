## Flipping Gear for the Rangers

parks-rangers-start = Les rangers ont le jeton Premier randonneur : ils commencent.
parks-ask-flip = Révélez un équipement pour les rangers : quel est son coût ?
parks-ask-stride = Plus d’équipement à révéler : de combien avancent les rangers ?
parks-flip-cost = Coût { $cost }
parks-gear-deck-empty = Il ne reste aucun équipement à révéler, même en reformant la pioche. Choisissez un coût pour les rangers.
parks-gear-deck-remade = La pioche d’équipements est reformée avec les cartes recouvertes des trois piles.

## Their move

parks-which-ranger-either = un ranger
parks-which-ranger-front = le ranger de tête
parks-which-ranger-back = le ranger de queue
parks-which-ranger-last = le dernier ranger
parks-move-ranger = Déplacez { $ranger } { FORM($origin, "from") } { FORM($to, "to") }.
parks-move-ranger-past = Déplacez { $ranger } { FORM($origin, "from") } { FORM($to, "to") }, en dépassant votre randonneur.
parks-flipped-gear = La carte { $gear }
parks-flipped-unseen = La carte
parks-ranger-why-other-home = { $card } coûte { $cost }, et l’autre ranger est arrivé.
parks-ranger-why-hiker-ahead = { $card } coûte { $cost }, et votre randonneur de tête devance les deux rangers.
parks-ranger-why-none-out-ahead = { $card } coûte { $cost }, et aucun randonneur encore en chemin ne devance les deux rangers.
parks-ranger-why-none-ahead = { $card } coûte { $cost }, et aucun de vos randonneurs ne devance les deux rangers.
parks-ranger-why-event = L’événement l’a déplacé : il agit selon la dernière carte, de coût { $cost }.
parks-tracker-grows =
    Posez son jeton { $kind } sur la carte de suivi, ce qui fait { $sun } { $sun ->
        [one] soleil
       *[other] soleils
    } et { $water } { $water ->
        [one] pluie
       *[other] pluies
    }.
parks-tracker-fires = Son jeton { $kind } est le troisième : rendez les trois et lisez la ligne { $kind } de l’événement.

## At the Trail End

parks-slot-park-left = le parc de gauche
    .of = du parc de gauche
parks-slot-park-middle = le parc du milieu
    .of = du parc du milieu
parks-slot-park-right = le parc de droite
    .of = du parc de droite
parks-ranger-arrives-again = Un ranger est déjà arrivé avec un coût de { $cost } cette saison : rien ne se passe.
parks-ranger-closes-reserving = Défaussez { $park } sans le remplacer. Les réservations à la fin du parcours sont fermées pour cette saison.
parks-ranger-takes-marker = Défaussez { $park } sans le remplacer. Les rangers prennent le jeton Premier randonneur.
parks-ranger-returns-camera = Défaussez { $park } sans le remplacer. L’appareil photo retourne dans la réserve.
parks-ranger-shuffles-pile = Défaussez { $park } sans le remplacer. La pile de coût 3 est remélangée dans la pioche d’équipements.
parks-ranger-acts-by-last-card = Le ranger agit selon la dernière carte, de coût { $cost }. { $effect }
parks-rangers-follow = Les deux randonneurs sont arrivés : les rangers suivent sans agir.
parks-hikers-follow = Les deux rangers sont arrivés : { $name } les rejoint et fait une action de fin du parcours.

## Events

parks-ask-event = Événement : lisez la ligne { $kind }. Le ranger actif est celui qui s’est arrêté { FORM($place, "to") }. Saisissez ce que la carte change.
parks-carry-on = Continuer
parks-event-moves = L’événement déplace { $piece } { FORM($origin, "from") } { FORM($to, "to") }.
parks-event-over = Glissez la carte Événement sous sa pioche et révélez la suivante.

## The reply in brief: short enough to take in at a glance, or to hear

parks-brief-ranger-either = Un ranger
parks-brief-ranger-front = Ranger de tête
parks-brief-ranger-back = Ranger de queue
parks-brief-ranger-last = Dernier ranger
parks-brief-to-site = { $ranger } { FORM($site, "to") }.
parks-brief-to-end = { $ranger } à la fin du parcours.
parks-brief-weather = Son jeton { $kind } sur la carte de suivi.
parks-brief-third = Troisième { $kind } : rendez les trois.
parks-brief-read-event = Lisez la ligne { $kind } de l’événement.
parks-brief-next-event = L’événement sous sa pioche. Révélez le suivant.
parks-brief-nothing = Il ne s’y passe rien.
parks-brief-discard = Défaussez { $park } sans le remplacer.
parks-brief-effect-marker = Le jeton Premier randonneur aux rangers.
parks-brief-effect-reserving = On n’y réserve plus cette saison.
parks-brief-effect-camera = L’appareil photo dans la réserve.
parks-brief-effect-pile = Remélangez la pile de coût 3.
parks-brief-rangers-home = Les deux rangers sont arrivés.
parks-brief-hikers-follow = Vos randonneurs suivent, pour une seule action.
parks-brief-hikers-home = Vos deux randonneurs sont arrivés.
parks-brief-rangers-follow = Les rangers suivent sans agir.
