trek12-home-credit = Ein Spiel von Lumberjacks Studio
trek12-home-dice = Nur die Würfel
trek12-home-mountains = Berg zeichnen
