## The phone that asks

table-hello-again = Willkommen zurück, { $name }
table-host-is-asked = Der Gastgeber wird gerade gefragt, ob du den Platz bekommst.
table-asked-to-host = Du hast um die Gastgeberrolle gebeten
table-laptop-is-asked = Der Laptop und das Handy des Gastgebers fragen nach der Zustimmung.
table-if-host-gone = Ist das Handy des Gastgebers weg, stimme am Laptop zu, auf der Seite, die der Besitzer-Link öffnet.
table-are-you = Bist du { $name }?
table-name-seated = Dieser Name hat schon einen Platz. Bist du jemand anderes, kommt eine Zahl hinter deinen.
table-someone-else = Ich bin jemand anderes

## The host or the owner, who answers

table-asks-seat = Ein Handy meldet sich als { $name }.
table-asks-host = Ein Handy bittet um die Gastgeberrolle.
table-asks-both = Ein Handy meldet sich als { $name } und bittet um die Gastgeberrolle.
table-asks-own = Dieses Gerät hat um den Platz von { $name } gebeten.
table-give-seat = Platz übergeben
table-give-host = Rolle übergeben
table-give-both = Beides übergeben
table-decline = Ablehnen
