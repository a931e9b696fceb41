## Who sits at the table

parks-unknown-seat = Auf Platz { $seat } sitzt niemand.
parks-already-started = Diese Partie PARKS hat schon begonnen, also kann niemand mehr dazukommen.
parks-no-paper-seats = PARKS wird nicht auf Papier gespielt. Tritt ohne Papier bei.
parks-table-full = PARKS hat höchstens { $most } Plätze.
parks-seats-stay = Die Partie ist vorbei, also bleiben die Plätze, wie sie sind.
parks-last-seat = Die letzte Person kann nicht gehen. Beende stattdessen die Partie.
parks-marker-passes = Der Startspielermarker geht an { $name }.
parks-no-players = Zuerst muss mindestens eine Person beitreten.
parks-host-orders = Nur der Gastgeber kann die Reihenfolge festlegen.
parks-order-in-lobby = Die Reihenfolge wird vor der Partie festgelegt. Korrigiere stattdessen, wer am Zug ist.
parks-wrong-seats = Nenne jeden Platz einmal, im Uhrzeigersinn.
parks-ordered = Im Uhrzeigersinn: { $names }. { $first } beginnt.

## Colours

parks-colour-red = Rot
parks-colour-blue = Blau
parks-colour-purple = Lila
parks-colour-green = Grün
parks-colour-yellow = Gelb
parks-colour-orange = Orange
parks-colour-pink = Rosa
parks-colour-black = Schwarz
parks-colour-of-player = { $name } spielt { $colour }.
parks-colour-of-rangers = Die Ranger spielen { $colour }.
parks-colour-taken = { $name } hat diese Farbe schon.
