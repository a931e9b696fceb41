home-motto = Du spielst. Die App zählt.
home-code = Tisch-Code
home-join = Beitreten
home-more = Mehr
home-rules = Regeln
home-logbook = Logbuch
home-api = API
home-unofficial = Inoffiziell und kein Ersatz für die Spiele selbst.

## A game's tile

home-way-solo = Solo
home-way-together = Zusammen
home-way-score = Wertung
home-game-way = { $game }: { $way }

## This phone's tables

home-your-tables = Deine Tische
home-status-lobby = Nicht begonnen
home-status-playing = Läuft
home-status-finished = Beendet
home-all-tables = Alle { $count }
home-forget = Vergessen
home-forget-table = Tisch { $code } vergessen
home-forget-question = Tisch { $code } vergessen?
home-forget-note = Nur dieses Handy vergisst ihn. Die Partie und dein Platz bleiben. Um zurückzukommen, scanne den Code und sag, wer du bist.
