logbook-title = Carnet
logbook-games = Parties
logbook-players = Joueurs
logbook-records = Records
logbook-locked = Le carnet est réservé au propriétaire
logbook-locked-note = Toutes les parties jouées ici y figurent. Pour l’ouvrir, utilisez le lien du propriétaire, affiché dans le terminal où Table Companion a été lancé.

## The list of games

logbook-game = Jeu
logbook-player = Personne
logbook-all-games = Tous les jeux
logbook-everyone = Tout le monde
logbook-no-match = Aucune partie ne correspond
logbook-no-match-note = Essayez un autre jeu ou une autre personne.
logbook-blank = La première page est blanche
logbook-blank-note = Chaque partie s’inscrit ici toute seule, dès que sa table est ouverte.
logbook-older = Parties plus anciennes
logbook-status-lobby = Pas commencée
logbook-status-playing = En cours
logbook-imported = Importée
logbook-provisional = Provisoire
logbook-winner = Victoire :
logbook-stars = { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }

## One game

logbook-see-results = Voir les résultats
logbook-open-table = Aller à la table
logbook-become-host = Devenir l’hôte
logbook-become-host-question = Devenir l’hôte ?
logbook-become-host-note = Vous pourrez alors terminer ou corriger la partie depuis cet appareil. L’hôte actuel garde ses places.
logbook-delete = Supprimer cette partie
logbook-delete-question = Supprimer la partie { $code } ?
logbook-delete-finished = Ses scores, son historique et les records qui y ont été établis seront perdus.
logbook-delete-unfinished = Elle n’est pas terminée. Quiconque y joue encore perdra la table pour de bon.
logbook-deleted = La partie a été supprimée.

## Players

logbook-nobody = Personne pour l’instant
logbook-nobody-note = Quiconque prend une place a sa page ici, avec ses victoires et ses scores.
logbook-play-count = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
logbook-win-count = { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
logbook-no-score = Aucune partie terminée
logbook-no-score-note = La courbe des scores se tracera ici, partie après partie.
logbook-plays = Parties
logbook-wins = Victoires
logbook-best = Record
logbook-mean = Moyenne
logbook-win = Victoire
logbook-won = Gagnée
logbook-latest = Derniers scores
logbook-chart = { $count } scores au fil du temps, de { $first } le { $since } à { $last } le { $until }
logbook-chart-score = { $day } : { $total }
logbook-spellings = Autres orthographes
logbook-merge = Fusionner un nom avec celui-ci
logbook-merge-question = Sous quel autre nom joue { $name } ?
logbook-merge-note = Ses parties, passées et à venir, compteront ici. Vous pourrez les séparer de nouveau.
logbook-no-other-name = Il n’y a pas d’autre nom dans le carnet.
logbook-separate = Séparer
logbook-separate-name = Séparer { $name }

## Records

logbook-entered = Saisi par un hôte
logbook-no-record = Pas encore
logbook-any-mode = Tous modes
logbook-ratings = Titres
logbook-best-rated = Meilleurs scores en solo

## Files

logbook-files = Importer et exporter
logbook-import-games = Importer des parties
logbook-export-all-note = CSV en anglais des parties terminées
logbook-open = Ouvrir
# $count is the number of $names.
logbook-now-here = { $count ->
        [0] La partie de { $game } est maintenant dans le carnet.
       *[other] La partie de { $game } avec { $names } est maintenant dans le carnet.
    }
logbook-here-already = { $count ->
        [0] La partie de { $game } était déjà là.
       *[other] La partie de { $game } avec { $names } était déjà là.
    }
# $cause is the server's own sentence.
logbook-not-imported = { $file } n’a pas été importé. { $cause }
logbook-backup = Pour tout sauvegarder, lancez { $command } sur le serveur.
logbook-import-note = Le fichier d’une partie, ou le zip d’un carnet
logbook-export-zip = Exporter le carnet
logbook-export-zip-note = Un zip des parties terminées et de vos créations, pour un autre Table Companion
logbook-export-all = Tableur de tous les scores
logbook-importing = Import en cours. Un long carnet prend quelques minutes.
logbook-exporting = Préparation du fichier…
logbook-count-added = Importés
logbook-count-here = Inchangés
logbook-count-refused = Refusés
logbook-file-later = { $count ->
        [0] La partie de { $game } est déjà là, mais le fichier est plus récent.
       *[other] La partie de { $game } avec { $names } est déjà là, mais le fichier est plus récent.
    }
logbook-played-here = { $count ->
        [0] La partie de { $game } a été jouée ici : le fichier, plus récent, ne la remplace pas.
       *[other] La partie de { $game } avec { $names } a été jouée ici : le fichier, plus récent, ne la remplace pas.
    }
logbook-replaced = { $count ->
        [0] La partie de { $game } a été remplacée par le fichier plus récent.
       *[other] La partie de { $game } avec { $names } a été remplacée par le fichier plus récent.
    }
logbook-replace = { $count ->
        [one] Remplacer la copie
       *[other] Remplacer { $count } copies
    }
logbook-faulty = avec erreur
logbook-the-app = l’appli
