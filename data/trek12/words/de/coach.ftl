## What the coach cannot answer

trek12-coach-busy = Höchstens { $most } Anfragen können auf den Coach warten. Versuch es noch einmal.
trek12-illegal-turn = Zug { $turn } ist nicht erlaubt. { $reason }
trek12-turn-fits-no-roll = Zug { $turn } ist keine erlaubte Antwort auf seinen Wurf.
trek12-coach-assisted = Bei Wurf { $turn } wurde eine Unterstützungskarte gespielt. Der Coach kennt diese Karten nicht und kann den Aufstieg deshalb nicht beurteilen.
trek12-review-needs-all-turns = Ein Rückblick braucht alle { $size } Züge eines Aufstiegs, nicht { $count }.
trek12-coach-needs-all-rolls = Dieser Berg braucht { $size } Würfe, nicht { $count }.
trek12-advice-on-full-sheet = Der Bogen ist voll, es gibt also keinen Zug mehr zu empfehlen.

## Hints and practice

trek12-hint-not-yours = Einen Tipp gibt es nur auf dem eigenen Handy.
trek12-hints-off = In Gesellschaft gibt es Tipps nur, wenn der Gastgeber sie beim Eröffnen des Tischs erlaubt.
trek12-nothing-to-hint = Gerade ist kein Wurf einzutragen.
trek12-log-hinted = { $name } hat einen Tipp genommen und stellt in dieser Partie keinen Rekord auf
trek12-no-turn-to-try = Dieser Berg hat { $size } Züge, einen Zug { $turn } gibt es also nicht.
trek12-log-practice = Das Training hat bei Wurf { $turn } begonnen, mit den Würfeln eines früheren Aufstiegs
trek12-practice-is-alone = Das ist ein Training, deshalb gibt es keinen weiteren Platz.

## Why another move was better

trek12-reason-no-frown = Der bessere Zug trägt eine Zahl ein, deiner ein Schmollgesicht.
trek12-reason-makes-line = Der bessere Zug bildet eine Seilroute von { $low } bis { $high }.
trek12-reason-makes-zone = Der bessere Zug bildet eine { $number }er-Kletterzone aus { $count } Kreisen.
trek12-reason-last-box = { $operation ->
        [lower] Dein Zug verbraucht dein letztes Kästchen für „Kleiner“.
        [higher] Dein Zug verbraucht dein letztes Kästchen für „Größer“.
        [difference] Dein Zug verbraucht deine letzte Differenz.
        [sum] Dein Zug verbraucht deine letzte Summe.
       *[product] Dein Zug verbraucht dein letztes Produkt.
    }
trek12-reason-both-ends = Der bessere Zug hält beide Enden der Seilroute von { $low } bis { $high } offen.
trek12-reason-one-end = Der bessere Zug lässt der Seilroute von { $low } bis { $high } ein offenes Ende.
trek12-reason-zone-open = Der bessere Zug lässt der { $number }er-Kletterzone Platz zum Wachsen.
trek12-reason-stranded = Dein Zug schließt die einzelne { $number } ein, ihr Kreis bleibt also einsam.
trek12-reason-dangerous-circle = Der bessere Zug füllt einen gefährlichen Kreis und hebt einen sicheren für eine hohe Zahl auf.
trek12-reason-more-points = { $points ->
        [one] Der bessere Zug bringt sofort { $points } Punkt mehr.
       *[other] Der bessere Zug bringt sofort { $points } Punkte mehr.
    }
trek12-reason-saves-box = { $operation ->
        [lower] Der bessere Zug spart ein Kästchen für „Kleiner“ für später auf, { $left } waren noch frei.
        [higher] Der bessere Zug spart ein Kästchen für „Größer“ für später auf, { $left } waren noch frei.
        [difference] Der bessere Zug spart eine Differenz für später auf, { $left } waren noch frei.
        [sum] Der bessere Zug spart eine Summe für später auf, { $left } waren noch frei.
       *[product] Der bessere Zug spart ein Produkt für später auf, { $left } waren noch frei.
    }
trek12-reason-more-room = Der bessere Zug gibt der { $number } mehr freie Nachbarkreise: { $here } statt { $there }.
trek12-reason-tucked-away = Der bessere Zug verbraucht einen Kreis mit weniger freien Nachbarn: { $here } statt { $there }.
trek12-reason-in-the-long-run = Nichts entscheidet allein: Der Coach erwartet mehr von den Kreisen, die der bessere Zug übrig lässt.
