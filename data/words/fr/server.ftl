## Requests that are refused at any address

server-other-site = Une page d’un autre site ne peut pas utiliser ce serveur.
server-too-many-wrong-codes = Cette adresse a essayé { $limit } codes erronés, ce qui est la limite. Les téléphones qui ont une place peuvent continuer. Les autres pourront réessayer dans { $seconds ->
        [one] une seconde
       *[other] { $seconds } secondes
    }.
server-too-many-streams = { $limit } connexions en direct sont ouvertes, ce qui est la limite de ce serveur. Fermez une page, ou patientez.
server-too-many-imports = Les imports en attente atteignent la limite de { $size } Mio. Réessayez.
server-body-too-slow = Le contenu de la requête n’est pas arrivé dans le délai de { $seconds } secondes.
server-headers-too-slow = Les en-têtes ne sont pas arrivés dans le délai de { $seconds } secondes.
server-headers-too-large = Les en-têtes dépassent la limite de { $size } Kio.
server-not-http = Ceci n’est pas une requête HTTP. Utilisez http:// et non https://.
server-out-of-memory = Le serveur manque de mémoire. Rien n’est perdu. Réessayez.

## The database

storage-locked = Un autre programme a verrouillé la base de données. Réessayez.
storage-disk-full = Le disque est plein ou défaillant. Libérez de l’espace, puis réessayez.
storage-damaged = La base de données est endommagée. Restaurez une sauvegarde.
storage-unwritable = Impossible d’écrire dans la base de données. Vérifiez son dossier.
storage-foreign = C’est la base de données d’un autre programme. Elle n’a pas été modifiée.
storage-newer = Elle vient d’un Table Companion plus récent et n’a pas été modifiée. Faites la mise à jour pour l’ouvrir.
storage-trouble-with-file = { $file } : { $trouble }
storage-folder-unwritable = Impossible d’écrire dans le dossier de données { $folder } : { $reason }. Choisissez-en un autre avec --data.
storage-file-unreadable = Impossible de lire { $file } : { $reason }.
storage-no-database = Il n’y a pas de base de données dans { $folder }. Indiquez son dossier avec --data.

## Backups

backup-exists = { $file } existe déjà. Choisissez un autre nom.
backup-unwritable = Impossible d’écrire { $file } : { $reason }.
backup-failed = Aucune sauvegarde de { $file } n’a été faite : { $reason }.
backup-of-damaged = Aucune sauvegarde de { $file } n’a été faite : la base de données est endommagée.
backup-made = { $games ->
        [one] { $games } partie sauvegardée
       *[other] { $games } parties sauvegardées
    } dans { $file }.
