## Setting a table, and its seats

trek12-expedition-sheets = Eine Expedition führt auf { $sheets }. Lass `sheet` weg.
trek12-no-seats = Zuerst muss jemand Platz nehmen.
trek12-table-full = Bei Trek 12 spielen höchstens { $most } Personen mit.
trek12-free-solo = Free Solo ist für genau eine Person, mit dem Bogen auf dem Handy.
trek12-max-needs-opponent = Max braucht ein Gegenüber. Beende stattdessen die Partie.
trek12-game-finished = Diese Partie ist vorbei. Nachtragen lässt sich nur, wer einen Schnellaufstieg auf Papier gespielt hat.
trek12-other-game = An diesem Tisch wird { $game } gespielt, nicht Trek 12.
trek12-not-yours-to-see = Einen Bogen sehen während der Partie nur die Person auf diesem Platz und der Gastgeber.

## Moves

trek12-wrong-move = Ein Zug `{ $move }` beantwortet diese Entscheidung nicht: { $prompt }
trek12-code-with-real-dice = Mit einem Würfelcode würfelt die App, also passt er nicht zu echten Würfeln. Wähle eines von beiden.
trek12-dice-needed = An diesem Tisch wird echt gewürfelt. Gib `yellow` und `red` an.
trek12-app-rolls = An diesem Tisch würfelt die App. Lass `yellow` und `red` weg.
trek12-no-box-left = Alle { $boxes } Kästchen bei „{ $operation }“ sind angekreuzt. Wähle eine andere Rechenart.
trek12-no-such-circle = Der Bogen { $sheet } hat die Kreise 1 bis { $size }.
trek12-circle-filled = Dieser Kreis ist schon ausgefüllt. Wähle einen leeren.
trek12-circle-not-touching = Der Kreis muss an einen ausgefüllten Kreis grenzen.
trek12-choose-links = Diese { $number } lässt sich auf mehrere Arten verbinden. Wähle eine.
trek12-wrong-links = Verbindungen sind Pflicht und führen nur zu angrenzenden, aufeinanderfolgenden Zahlen, die noch frei sind.
trek12-no-assist-cards = Unterstützungskarten werden nur im Expeditions-Modus gespielt.
trek12-extra-link-needs-numbers = Eine zusätzliche Verbindung führt von Zahl zu Zahl, nicht zu einem Schmollgesicht oder einem leeren Kreis.
trek12-linked-anyway = Diese beiden Kreise werden auch ohne Unterstützungskarte verbunden.

## Corrections

trek12-not-yours-to-correct = Einen Bogen korrigieren können nur die Person auf diesem Platz und der Gastgeber.
trek12-only-host-corrects-roll = Nur der Gastgeber kann einen Wurf korrigieren, den jemand anderes eingegeben hat.
trek12-only-host-accepts = Nur der Gastgeber kann einen fehlerhaften Bogen anerkennen.
trek12-only-host-enters-record = Nur der Gastgeber kann einen Rekord eintragen.
trek12-only-host-closes = Nur der Gastgeber kann einen Aufstieg beenden.
trek12-only-expedition-has-cards = Unterstützungskarten gibt es nur im Expeditions-Modus.
trek12-only-expedition-has-records = Rekorde gibt es nur im Expeditions-Modus.
trek12-only-expedition-closes = Einzelne Aufstiege lassen sich nur im Expeditions-Modus beenden.
trek12-no-such-ascent = Aufstieg { $ascent } hat noch nicht begonnen.
trek12-ascent-not-open = Dieser Aufstieg läuft gerade nicht.
trek12-no-sheet-on-ascent = Platz { $seat } hat bei diesem Aufstieg keinen Bogen.
trek12-no-such-turn = { $name } hat Wurf { $roll } noch nicht eingetragen.
trek12-no-such-roll = Wurf { $roll } wurde noch nicht gewürfelt.
trek12-app-rolled = Hier hat die App gewürfelt. Nur ein eingegebener Wurf lässt sich korrigieren.
trek12-later-turn-illegal = Dein späterer Zug für Wurf { $roll } wäre nicht mehr erlaubt. { $reason }
trek12-sheet-unfinished = Die Karten am Ende werden erst gezählt, wenn der Bogen gewertet ist.
trek12-not-of-this-expedition = Diese Expedition führt auf { $ids }.

## Paper sheets at a table

trek12-not-on-paper = { $name } spielt am Handy. Korrigiere stattdessen einen Zug.
trek12-rolls-remain = Ein Ergebnis auf Papier wird nach dem letzten Wurf eingegeben.
trek12-rolls-changed = Während der Prüfung wurde ein Wurf korrigiert. Schick den Bogen noch einmal.
trek12-faulty-sheet = Für einen früheren Aufstieg gilt nur ein fehlerfreier Bogen oder eine Punktzahl. { $fault }
trek12-nothing-to-accept = Von { $name } wartet kein fehlerhafter Bogen.
trek12-later-turn-of-illegal = Der spätere Zug von { $name } für Wurf { $roll } wäre nicht mehr erlaubt. { $reason }
trek12-only-host-sees-register = Nur der Gastgeber kann sehen, wie weit alle sind.
trek12-line-too-long = Eine Seilroute aus { $circles } Kreisen bringt mehr als jede eingegebene.
trek12-zone-too-large = Eine Kletterzone aus { $circles } Kreisen bringt mehr als jede eingegebene.
