### The rules in our own words. Each line of a text is a paragraph.
### `-search` lists other words that a player might type to find the rule.

trek12-rule-ascent-title = Ein Aufstieg
trek12-rule-ascent-search = Würfel, würfeln, Aufbau, Beginn, Zug, benachbart, angrenzend, Nachbar, multiplizieren, mal, addieren, plus, subtrahieren, minus, Rechenart, besetzt, Feld
trek12-rule-ascent-text =
    Der gelbe Würfel zeigt 0 bis 5, der rote 1 bis 6. Für jeden Kreis gibt es einen Wurf: 19 auf den Bögen aus der Schachtel. Alle tragen denselben Wurf auf ihrem eigenen Bogen ein.
    Wähle eines von fünf Ergebnissen: den kleineren Würfel, den größeren, die Differenz, die Summe oder das Produkt. Kreuze eines seiner vier Kästchen an; nach dem vierten ist es aufgebraucht.
    Schreibe das Ergebnis in einen leeren Kreis. Der erste ist frei wählbar. Danach muss er einen gefüllten Kreis berühren.

trek12-rule-limits-title = Gefährliche Kreise
trek12-rule-limits-search = Grenze, Limit, Maximum, zu hoch, Gefahr
trek12-rule-limits-text = Ein Kreis fasst höchstens 12, ein gefährlicher, hier gestrichelt gezeichnet, höchstens 6. Alles darüber wird ein Schmollgesicht, und das darfst du absichtlich tun. Ein Schmollgesicht ist keine Zahl und verbindet sich mit nichts.
trek12-rule-limits-rulings = Ein Schmollgesicht kostet sein Kästchen und zählt als gefüllter Kreis.
trek12-rule-limits-caption = Eine 8 passt in einen normalen Kreis. Im gefährlichen daneben wurde eine weitere 8 zum Schmollgesicht. Eine 6 ist sicher.

trek12-rule-lines-title = Seilrouten
trek12-rule-lines-search = Seil, Route, Kette, Reihe, Straße, aufeinanderfolgend, verbinden, benachbart, Wertung
trek12-rule-lines-text =
    Eine neue Zahl muss sofort mit einer angrenzenden, um eins kleineren und einer um eins größeren Zahl verbunden werden, wenn diese frei sind. Frei ist eine Zahl, solange sie noch nicht mit der Zahl verbunden ist, die du schreibst. Die Wahl hast du nur zwischen Nachbarn mit derselben Zahl.
    Eine Route verzweigt sich also nie und wiederholt keine Zahl, und eine neue Zahl kann zwei Routen vereinen, auch wenn das Punkte kostet. Die 0 ist eine Zahl wie jede andere.
    Eine Route zählt ihre höchste Zahl, plus 1 für jeden weiteren Kreis: 11-12 ergibt 13.
trek12-rule-lines-rulings =
    Das Verbinden in beide Richtungen folgt den späteren Auflagen. Eine frühe englische erlaubt nur eine Verbindung nach Wahl. Ein Tisch kann beides spielen, und Max und die Bogenprüfung halten sich daran.
    Ein englischer Text lässt bei Routen und Zonen das Wort „weiteren“ aus. Die Beispiele der Hefte brauchen es, also behält die App es bei.
trek12-rule-lines-caption = Die Route 4-5-6-7 zählt 7, plus 3 für ihre weiteren Kreise: 10.

trek12-rule-zones-title = Kletterzonen
trek12-rule-zones-search = Gruppe, Gebiet, gleich, benachbart, Wertung
trek12-rule-zones-text =
    Zwei oder mehr angrenzende Kreise mit derselben Zahl bilden eine Kletterzone, ohne dass du etwas zeichnest. Ein Kreis kann zugleich in einer Route und einer Zone liegen.
    Eine Zone zählt ihre Zahl, plus 1 für jeden weiteren Kreis: Drei 6en ergeben 8.
trek12-rule-zones-caption = Drei 6en zählen als Zone 8. Eine davon bildet auch die Route 6-7, für weitere 8.

trek12-rule-bonuses-title = Boni
trek12-rule-bonuses-search = Bonus, Wertung
trek12-rule-bonuses-text = Deine längste Route bringt einen Bonus, ebenso deine größte Zone: 1 für drei Kreise, 3 für vier, 6 für fünf, 10 für sechs und danach 5 mehr für jeden Kreis.

trek12-rule-frowns-title = Schmollgesichter und einsame Kreise
trek12-rule-frowns-search = Strafe, Strafpunkte, Minuspunkte, Abzug, Smiley, Wertung
trek12-rule-frowns-text =
    Jedes Schmollgesicht kostet 3 Punkte. Ebenso jeder einsame Kreis: eine Zahl, die auf dem vollen Bogen in keiner Route und keiner Zone liegt.
    Während des Spiels hat eine Zahl, die noch allein steht, Punkte unter sich. Noch kostet sie nichts.
trek12-rule-frowns-caption = Die 9 ist bisher einsam. Eine 8, 9 oder 10 im leeren Kreis würde sie retten.

trek12-rule-winning-title = Der Gipfel und der Sieg
trek12-rule-winning-search = Wertung, Punkte, gewinnen, Gewinner, Sieger, Gleichstand, unentschieden, Tiebreak, Spielende
trek12-rule-winning-text = Die höchste Summe gewinnt. Wer mindestens den Gipfelwert des Bogens erzielt, hat den Gipfel erreicht.
trek12-rule-winning-rulings = Bei gleicher Summe wird der Platz geteilt.

trek12-rule-checking-title = Einen Papierbogen prüfen
trek12-rule-checking-search = kontrollieren, Fehler, Prüfung
trek12-rule-checking-text =
    Gib die Zahl jedes Kreises ein, auch wenn du sie als einsam durchgestrichen hast. Ein Schmollgesicht gibst du nur ein, wo keine Zahl geschrieben wurde.
    Die Zahlen allein können mehrere Verbindungen zulassen. Die App fragt nach den unklaren und wertet bis dahin die niedrigste Möglichkeit. Kennt sie auch die Würfe, sucht sie eine Reihenfolge, die genau deinen Bogen ergibt.
trek12-rule-checking-rulings = Ohne die Würfe prüft die App nur Grenzen und Verbindungen, nicht aber, ob jeder Kreis einen früheren berührte.

trek12-rule-expedition-title = Expeditions-Modus
trek12-rule-expedition-search = Kampagne, Gleichstand, Tiebreak, Sieger
trek12-rule-expedition-text =
    Das Regelheft dieses Modus haben wir nicht. Diese Regeln stammen von den gedruckten Bögen und aus veröffentlichten Beschreibungen; wo deines abweicht, folge ihm.
    Besteige Dunai, Kagkot und Dhaulagiri, in dieser Reihenfolge. Jeder Berg gibt Sterne für den Gipfel, für das beste Ergebnis und für einen neuen Rekord. Die meisten Sterne gewinnen.
trek12-rule-expedition-rulings =
    Alle, die sich das beste Ergebnis teilen, bekommen dessen Sterne, auch unterhalb des Gipfels.
    Der Rekordstern geht an das beste Ergebnis, wenn es den Gipfel erreicht und über dem Rekord liegt oder es noch keinen gibt. Rekorde entstehen in Expeditionen, und der Gastgeber kann die von der Ehrentafel der Schachtel eintragen.
    Ein Aufstieg wird an dem Rekord gemessen, der bei seinem Beginn galt, außer der Gastgeber trägt einen anderen ein.
    Ein verpasster Aufstieg bringt nichts, und der Gastgeber kann einen Aufstieg abschließen, ohne auf alle zu warten.
    Bei gleich vielen Sternen entscheiden die Gesamtpunkte. Sind auch sie gleich, wird der Platz geteilt.

trek12-rule-assist-title = Unterstützungskarten
trek12-rule-assist-search = Hilfe, Gegenstand, Ausrüstung
trek12-rule-assist-text =
    In einer Expedition liegen drei Karten mehr offen, als Personen mitspielen. Eine neue Zone aus 0en, 1en oder 2en bringt eine davon. Jede Karte, die du am Ende eines Aufstiegs noch hast, ist 3 Punkte wert, für höchstens drei Karten.
    Eine Karte beugt die Regeln einmal. Die App kennt die Kartentexte nicht: Lies deine und sag der App, was sie erlaubt hat. Zu Beginn und am Ende jedes Aufstiegs fragt sie, wie viele du hast, und schlägt ihre eigene Zählung vor.
trek12-rule-assist-rulings =
    Die Punkte für Karten auf der Hand zählen für Gipfel, bestes Ergebnis und Rekord.
    Karten, die du am Ende eines Aufstiegs hast, nimmst du in den nächsten mit.
    Nach einer zusätzlichen Verbindung ist eine Route die ganze Gruppe verbundener Kreise.
    Ein Papierbogen, auf dem eine Karte gespielt wurde, wird wie eingegeben gewertet und als ungeprüft angezeigt.

trek12-rule-max-title = Free Solo: Max
trek12-rule-max-search = allein, Solospiel, Gegner, Automa
trek12-rule-max-text =
    Das Regelheft dieses Modus haben wir nicht und kennen ihn nur aus einer einzigen Quelle zweiter Hand.
    Nach jedem deiner Züge schreibt Max den größeren Würfel in denselben Kreis seines eigenen Bogens. Kästchen kreuzt er nicht an. Seine Routen und Zonen zählen wie deine, aber jeder seiner einsamen Kreise bringt ihm 3 Punkte.
trek12-rule-max-rulings =
    Du entscheidest, welche Verbindung Max wählt. Er bekommt beide Boni und Sterne, aber keine Unterstützungskarten. Ein Gleichstand wird geteilt.
    Max kann die Sterne für einen Rekord holen, kommt aber nie auf die Ehrentafel.
