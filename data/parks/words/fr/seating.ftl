## Who sits at the table

parks-unknown-seat = Personne n’occupe la place { $seat }.
parks-already-started = Cette partie de PARKS a commencé : plus personne ne peut la rejoindre.
parks-no-paper-seats = PARKS ne se joue pas sur papier. Rejoignez la table normalement.
parks-table-full = PARKS se joue à { $most } au maximum.
parks-seats-stay = La partie est terminée : les places ne changent plus.
parks-last-seat = La dernière personne ne peut pas partir. Terminez plutôt la partie.
parks-marker-passes = Le jeton Premier randonneur passe à { $name }.
parks-no-players = Il faut d’abord qu’au moins une personne rejoigne la table.
parks-host-orders = Seul l’hôte peut fixer l’ordre.
parks-order-in-lobby = L’ordre se fixe avant la partie. Corrigez plutôt à qui c’est le tour.
parks-wrong-seats = Indiquez chaque place une fois, dans le sens horaire.
parks-ordered = Dans le sens horaire : { $names }. { $first } commence.

## Colours

parks-colour-red = rouge
parks-colour-blue = bleu
parks-colour-purple = violet
parks-colour-green = vert
parks-colour-yellow = jaune
parks-colour-orange = orange
parks-colour-pink = rose
parks-colour-black = noir
parks-colour-of-player = { $name } joue en { $colour }.
parks-colour-of-rangers = Les rangers jouent en { $colour }.
parks-colour-taken = { $name } a déjà cette couleur.
