## The log

log-table-set = Ein Tisch für { $game } wurde eröffnet
log-joined = { $name } ist dabei
log-joined-on-paper = { $name } ist dabei, auf Papier
log-renamed = { $old } heißt jetzt { $new }
log-removed = Der Gastgeber hat { $name } entfernt
log-claimed = Ein Handy hat um den Platz von { $name } gebeten
log-claim-declined = Die Bitte eines Handys um den Platz von { $name } wurde abgelehnt
log-claim-withdrawn = Ein Handy hat seine Bitte zurückgezogen
log-host-claimed = Ein Handy hat um die Gastgeberrolle gebeten
log-host-claim-declined = Die Bitte eines Handys um die Gastgeberrolle wurde abgelehnt
log-host-given = Die Gastgeberrolle ist auf ein anderes Handy gewechselt
log-seat-given = Der Platz von { $name } ist auf ein anderes Handy gewechselt
log-seat-taken = Der Platz von { $name } ist auf das Handy des Gastgebers gewechselt
log-owner-hosts = Der Besitzer ist jetzt Gastgeber
log-address-picked = Der Gastgeber hat die Adresse im QR-Code geändert
log-started = Die Partie hat begonnen
log-finished = Der Gastgeber hat die Partie beendet
log-again = Der Gastgeber hat einen Tisch für die nächste Partie eröffnet
log-undone = Zurückgenommen: { $line }
log-entry = Eintrag { $number }

## Who may do what

only-host-starts = Nur der Gastgeber kann die Partie starten.
only-host-finishes = Nur der Gastgeber kann die Partie beenden.
only-host-removes = Nur der Gastgeber kann einen Platz entfernen.
only-host-gives-seats = Nur der Gastgeber kann einen Platz an ein anderes Handy geben.
only-host-takes-seats = Nur der Gastgeber kann einen Platz übernehmen.
only-host-picks-address = Nur der Gastgeber kann die Adresse wählen.
only-host-sees-addresses = Nur der Gastgeber kann die Adressen des Servers sehen.
only-host-plays-again = Nur der Gastgeber kann den nächsten Tisch eröffnen.
only-own-seat-renames = Nur diese Person oder der Gastgeber kann den Namen ändern.
owner-only = Dafür braucht es den Besitzer-Link, den der Server beim Start anzeigt.
decision-for = Das entscheidet { $name }.
decision-for-host = Das entscheidet der Gastgeber.
unknown-token = Dieses Handy hat keinen Platz an diesem Tisch. Tritt ihm noch einmal bei.
token-needed = Sende das Token dieses Handys als `Authorization: Bearer …`.
malformed-token = Sende das Token als `Authorization: Bearer …`.

## Refusals

unknown-table = Kein Tisch hat diesen Code. Frag beim Gastgeber nach.
table-unreadable = Der Verlauf dieses Tisches ist nicht lesbar. Er bleibt unverändert, und andere Tische funktionieren weiter.
no-such-seat = An diesem Tisch gibt es keinen Platz { $seat }.
seat-already-here = { $name } ist schon auf diesem Handy.
already-host = Dieses Handy ist schon Gastgeber.
not-your-claim = Nur das Handy, das gefragt hat, kann seine Bitte zurückziehen.
no-such-claim = Auf diese Antwort wartet kein Handy mehr.
unknown-address = Diese Adresse hat der Server nicht. Wähle eine aus der Liste.
already-started = Diese Partie hat schon begonnen.
game-not-started = Diese Partie hat noch nicht begonnen.
game-already-over = Diese Partie ist schon vorbei.
stale-decision = Das ist schon beantwortet, zurückgenommen oder überholt. Sieh noch einmal auf den Tisch.
cannot-undo = Dieses Handy kann Eintrag { $entry } jetzt nicht zurücknehmen. Vielleicht hilft eine Korrektur.
no-such-entry = Der Verlauf hat die Einträge 1 bis { $last }.
finish-before-again = Beende zuerst diese Partie.
finish-before-replay = Eine Partie lässt sich nachspielen, sobald sie beendet ist.
not-seated-there = Dieses Handy hat am nächsten Tisch keinen Platz. Tritt { $code } bei.
imported-game = Diese Partie wurde importiert. Man kann ihr nicht beitreten und sie nicht ändern.

## Limits

too-many-claims = { $limit } Anfragen warten auf den Gastgeber. Mehr sind nicht möglich.
too-many-tables = Die Grenze liegt bei { $limit } Tischen. Lösche einige im Logbuch.
log-full = Der Verlauf hat seine Grenze von { $limit } Einträgen erreicht. Beende die Partie.

## Idempotency keys

malformed-key = Ein Idempotency-Key hat 1 bis 200 sichtbare ASCII-Zeichen.
key-too-short = Ein Idempotency-Key, der ein Token ergibt, braucht mindestens { $length } Zeichen.
key-reused = Dieser Idempotency-Key wurde für eine andere Anfrage benutzt. Nimm einen neuen.
log-withheld = Jemand hat einen Zug gemacht
only-host-exports = Einige Ergebnisse sind privat, daher kann nur der Gastgeber diese Partie exportieren.
