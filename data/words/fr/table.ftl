## The log

log-table-set = Une table a été ouverte pour { $game }
log-joined = { $name } a rejoint la table
log-joined-on-paper = { $name } a rejoint la table, sur papier
log-renamed = { $old } s’appelle désormais { $new }
log-removed = L’hôte a retiré { $name }
log-claimed = Un téléphone a demandé la place de { $name }
log-claim-declined = La demande d’un téléphone pour la place de { $name } a été refusée
log-claim-withdrawn = Un téléphone a retiré sa demande
log-host-claimed = Un téléphone a demandé le rôle d’hôte
log-host-claim-declined = La demande d’un téléphone pour le rôle d’hôte a été refusée
log-host-given = Le rôle d’hôte est passé sur un autre téléphone
log-seat-given = La place de { $name } est passée sur un autre téléphone
log-seat-taken = La place de { $name } est passée sur le téléphone de l’hôte
log-owner-hosts = Le propriétaire est devenu l’hôte
log-address-picked = L’hôte a changé l’adresse du code QR
log-started = La partie a commencé
log-finished = L’hôte a terminé la partie
log-again = L’hôte a ouvert une table pour rejouer
log-undone = Annulé : { $line }
log-entry = Entrée { $number }

## Who may do what

only-host-starts = Seul l’hôte peut commencer la partie.
only-host-finishes = Seul l’hôte peut terminer la partie.
only-host-removes = Seul l’hôte peut retirer un joueur.
only-host-gives-seats = Seul l’hôte peut donner une place à un autre téléphone.
only-host-takes-seats = Seul l’hôte peut reprendre une place.
only-host-picks-address = Seul l’hôte peut choisir l’adresse.
only-host-sees-addresses = Seul l’hôte peut voir les adresses du serveur.
only-host-plays-again = Seul l’hôte peut ouvrir la table suivante.
only-own-seat-renames = Seuls ce joueur et l’hôte peuvent changer ce nom.
owner-only = Il faut le lien du propriétaire, que le serveur affiche au démarrage.
decision-for = Cette décision revient à { $name }.
decision-for-host = Cette décision revient à l’hôte.
unknown-token = Ce téléphone n’a pas de place à cette table. Rejoignez-la de nouveau.
token-needed = Envoyez le jeton de ce téléphone dans `Authorization: Bearer …`.
malformed-token = Envoyez le jeton dans `Authorization: Bearer …`.

## Refusals

unknown-table = Aucune table n’a ce code. Vérifiez-le auprès de l’hôte.
table-unreadable = L’historique de cette table est illisible. Il reste intact, et les autres tables fonctionnent.
no-such-seat = Il n’y a pas de place { $seat } à cette table.
seat-already-here = { $name } est déjà sur ce téléphone.
already-host = Ce téléphone est déjà l’hôte.
not-your-claim = Seul le téléphone qui a fait la demande peut la retirer.
no-such-claim = Plus aucun téléphone n’attend cette réponse.
unknown-address = Le serveur n’a pas cette adresse. Choisissez-en une dans la liste.
already-started = Cette partie a déjà commencé.
game-not-started = Cette partie n’a pas commencé.
game-already-over = Cette partie est déjà terminée.
stale-decision = Ce choix a déjà été fait, annulé ou dépassé. Regardez de nouveau la table.
cannot-undo = Ce téléphone ne peut pas annuler l’entrée { $entry } maintenant. Une correction fera peut-être l’affaire.
no-such-entry = L’historique va de l’entrée 1 à l’entrée { $last }.
finish-before-again = Terminez d’abord cette partie.
finish-before-replay = Une partie peut être revue une fois terminée.
not-seated-there = Ce téléphone n’a pas de place à la table suivante. Rejoignez { $code }.
imported-game = Cette partie a été importée : on ne peut ni la rejoindre ni la modifier.

## Limits

too-many-claims = { $limit } demandes attendent l’hôte, ce qui est la limite.
too-many-tables = La limite est de { $limit } tables. Supprimez-en dans le carnet.
log-full = L’historique a atteint sa limite de { $limit } entrées. Terminez la partie.

## Idempotency keys

malformed-key = Une Idempotency-Key compte de 1 à 200 caractères ASCII visibles.
key-too-short = Une Idempotency-Key qui donne un jeton doit compter au moins { $length } caractères.
key-reused = Cette Idempotency-Key a servi à une autre requête. Prenez-en une nouvelle.
log-withheld = Quelqu’un a joué
only-host-exports = L’hôte garde certains résultats privés : seul l’hôte peut exporter cette partie.
