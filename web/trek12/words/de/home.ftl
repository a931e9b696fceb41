trek12-home-credit = Trek 12 ist ein Spiel von Lumberjacks Studio.
trek12-home-dice = Nur die Würfel
trek12-home-mountains = Berg zeichnen
trek12-home-games = Mein Fortschritt
trek12-home-today = Aufstieg des Tages
