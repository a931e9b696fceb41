## A body

body-too-large = Le contenu dépasse la limite de { $limit } Kio.
json-broken = Ce n’est pas du JSON, ou il est tronqué. L’erreur est ligne { $line }, colonne { $column }.
json-not-text = Ce n’est pas du texte UTF-8 ou UTF-16, ou il est tronqué.
json-not-a-number = { $word } n’est pas un nombre JSON.
json-long-number = Le JSON contient un nombre qui a trop de chiffres.
json-too-deep = Le JSON dépasse la limite de { $limit } niveaux d’imbrication.
json-too-many-values = Le JSON dépasse la limite de { $limit } valeurs.
json-too-many-parts = Le JSON dépasse la limite de { $limit } listes et objets.

## What a player can type wrongly. A fault that only a program can make stays in English.

field-fault = { $field } : { $fault }
field-faults = { SENTENCES($faults) }
field-out-of-range = Le nombre doit être compris entre { $least } et { $most }.
field-wrong-length = Le texte doit compter de 1 à { $most } caractères.
field-control-characters = Le texte ne doit contenir ni caractères de contrôle ni Unicode invalide.

## HTTP

http-not-found = Le serveur n’a rien à cette adresse.
http-server-error = Le serveur a rencontré une erreur interne. Réessayez.
