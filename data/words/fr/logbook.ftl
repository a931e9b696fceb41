## Games and players

table-already-deleted = Aucune table n’a ce code. Elle a peut-être déjà été supprimée.
unknown-player = Personne ne s’appelle « { $name } » dans le carnet.
same-player = « { $name } » et « { $into } » sont déjà la même personne.
not-merged = « { $name } » n’a été fusionné avec aucun autre nom.

## Files

finish-before-export = Une partie peut être exportée une fois terminée.
not-an-export = Ce fichier n’est pas une partie exportée par Table Companion.
newer-export = Ce fichier vient d’un Table Companion plus récent. Celui-ci lit le format { $format } : mettez-le à jour.
malformed-export = Ce fichier est abîmé, ou a été modifié après l’export. Exportez de nouveau la partie, puis importez le nouveau fichier. Détail technique, en anglais : { $fault }.
export-of-another-game = Ce fichier contient un jeu que ce serveur ne propose pas : « { $game } ». Importez-le là où ce jeu est proposé.
import-too-heavy = Rejouer cette partie dépasse la limite de { $seconds } secondes.
# $cause is one of the clauses below.
inconsistent-export = Ce fichier est incohérent : { $cause }. Exportez de nouveau la partie, puis importez le nouveau fichier.
export-changed = il a été modifié après l’export, et sa somme de contrôle ne correspond plus
export-entry-missing = il manque l’entrée { $entry }
export-set-up-misplaced = seule la première entrée doit contenir la mise en place
export-wrong-undo = l’entrée { $entry } annule une entrée qui n’est pas un coup antérieur
export-too-many-seats = il compte plus de places qu’aucun jeu n’en permet
export-unfinished = son historique s’arrête avant la fin de la partie
export-other-results = son historique donne d’autres résultats que ceux qu’il indique
export-other-players = ses résultats ne sont pas ceux des joueurs présents
export-not-this-game = son historique n’est pas une partie de { $game }
export-cannot-be-shown = son historique donne une table impossible à afficher ({ $fault })

## Dates

log-dated = La partie a été datée du { $day }/{ $month }/{ $year }
only-host-sets-date = Seul l’hôte peut changer la date de la partie.
impossible-date = Choisissez un jour entre l’an { $year } et aujourd’hui.
