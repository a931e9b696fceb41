## Games and players

table-already-deleted = Aucune table n’a ce code. Elle a peut-être déjà été supprimée.
unknown-player = Personne ne s’appelle « { $name } » dans le carnet.
same-player = « { $name } » et « { $into } » sont déjà la même personne.
not-merged = « { $name } » n’a été fusionné avec aucun autre nom.

## Files

finish-before-export = Une partie peut être exportée une fois terminée.
not-an-export = Ce fichier n’est pas une partie exportée par Table Companion.
newer-export = Ce fichier vient d’un Table Companion plus récent. Celui-ci lit le format { $format } : mettez-le à jour.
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

## Dates

log-dated = La partie a été datée du { $day }/{ $month }/{ $year }
only-host-sets-date = Seul l’hôte peut changer la date de la partie.
impossible-date = Choisissez un jour entre l’an { $year } et aujourd’hui.

## A file that is not what was expected

file-too-large = Ce fichier dépasse la limite de { $limit } Kio.
file-empty = Ce fichier est vide. Exportez de nouveau la partie, puis importez le nouveau fichier.
file-cut-off = Ce fichier est tronqué : il en manque la fin. Copiez-le ou téléchargez-le de nouveau.
file-damaged = Ce fichier est abîmé : un nombre y a trop de chiffres, ou n’en est pas un. Exportez-le de nouveau.
file-damaged-at = Ce fichier est abîmé à la ligne { $line }. Exportez-le de nouveau.
file-not-text = Certaines lettres de ce fichier sont illisibles. Enregistrez-le en UTF-8, ou exportez-le de nouveau.
file-is-spreadsheet = Ceci est un fichier de tableur, qui ne contient que les scores. Exportez « Toute la partie », puis importez ce fichier-là.
file-is-bgstats = Ce fichier est destiné à Board Game Stats et ne contient que les scores. Exportez « Toute la partie », puis importez ce fichier-là.
file-is-zip = Ceci est une archive zip, et non une partie. Importez-la à part dans le carnet.
file-is-backup = Ceci est une base de données, comme la sauvegarde d’un serveur. Elle se restaure sur un serveur, mais ne s’importe pas.
malformed-export = Ce fichier est abîmé, ou a été modifié après l’export. Exportez de nouveau la partie, puis importez le nouveau fichier.
export-holds-more = Ce fichier contient un élément que ce Table Companion ne connaît pas. S’il vient d’une version plus récente, mettez celle-ci à jour. S’il a été modifié, exportez de nouveau la partie.
export-cannot-be-shown = son historique donne une table impossible à afficher

## A game that is here already

file-later-than-copy = Ce fichier est plus récent que la copie d’ici, qui n’a pas été modifiée. Le propriétaire peut la remplacer.
file-later-than-table = Ce fichier est plus récent, mais la partie a été jouée ici et n’est donc jamais remplacée. Corrigez-la à sa table.

## Zips

zip-damaged = Cette archive zip est abîmée ou tronquée. Copiez-la ou téléchargez-la de nouveau.
zip-empty = Cette archive zip ne contient aucun fichier.
zip-too-large = Une archive zip peut contenir { $files } fichiers, soit { $size } Mio une fois décompressée. Celle-ci en contient plus : scindez-la.
zip-locked = Ce fichier a un mot de passe, ou sa compression est inhabituelle. Décompressez l’archive, puis importez le fichier lui-même.
zip-file-damaged = Ce fichier est abîmé dans l’archive. Exportez de nouveau le carnet.
left-out-of-zip = La partie { $code } n’est pas dans cette archive, car son historique est illisible.

## A board of the players’ own that has the name of one in the box

own-board = { $name } (perso)
