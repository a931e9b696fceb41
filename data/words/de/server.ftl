## Requests that are refused at any address

server-other-site = Eine Seite einer anderen Website kann diesen Server nicht nutzen.
server-too-many-wrong-codes = Von dieser Adresse wurden { $limit } falsche Codes versucht, mehr sind nicht erlaubt. Handys mit einem Platz können weiterspielen. Andere können es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } erneut versuchen.
server-too-many-streams = { $limit } Live-Verbindungen sind offen, mehr erlaubt dieser Server nicht. Schließe eine Seite oder warte.
server-too-many-imports = Die wartenden Importe haben die Grenze von { $size } MiB erreicht. Versuche es noch einmal.
server-body-too-slow = Der Inhalt der Anfrage kam nicht innerhalb von { $seconds } Sekunden an.
server-headers-too-slow = Die Kopfzeilen kamen nicht innerhalb von { $seconds } Sekunden an.
server-headers-too-large = Die Kopfzeilen überschreiten die Grenze von { $size } KiB.
server-not-http = Das ist keine HTTP-Anfrage. Verwende http:// statt https://.
server-out-of-memory = Dem Server ist der Arbeitsspeicher ausgegangen. Nichts ist verloren. Versuche es noch einmal.

## The database

storage-locked = Ein anderes Programm hat die Datenbank gesperrt. Versuche es noch einmal.
storage-disk-full = Der Datenträger ist voll oder defekt. Gib Speicherplatz frei und versuche es noch einmal.
storage-damaged = Die Datenbank ist beschädigt. Stelle eine Sicherung wieder her.
storage-unwritable = In die Datenbank kann nicht geschrieben werden. Prüfe ihren Ordner.
storage-foreign = Das ist die Datenbank eines anderen Programms. Sie wurde nicht verändert.
storage-newer = Sie stammt von einem neueren Table Companion und wurde nicht verändert. Aktualisiere, um sie zu öffnen.
storage-trouble-with-file = { $file }: { $trouble }
storage-folder-unwritable = In den Datenordner { $folder } kann nicht geschrieben werden: { $reason }. Wähle mit --data einen anderen.
storage-file-unreadable = { $file } kann nicht gelesen werden: { $reason }.
storage-no-database = In { $folder } gibt es keine Datenbank. Gib ihren Ordner mit --data an.

## Backups

backup-exists = { $file } gibt es schon. Wähle einen neuen Namen.
backup-unwritable = { $file } kann nicht geschrieben werden: { $reason }.
backup-failed = Von { $file } wurde keine Sicherung erstellt: { $reason }.
backup-of-damaged = Von { $file } wurde keine Sicherung erstellt: Die Datenbank ist beschädigt.
backup-made = { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } in { $file } gesichert.
