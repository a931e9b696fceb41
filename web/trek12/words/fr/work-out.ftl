trek12-work-out-check = Vérifier
trek12-work-out-wrong = Pas { $typed }. Réessayez
