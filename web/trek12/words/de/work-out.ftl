trek12-work-out-check = Prüfen
trek12-work-out-wrong = Nicht { $typed }. Noch einmal
