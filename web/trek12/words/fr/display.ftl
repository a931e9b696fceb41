trek12-part-points = Points
trek12-still-thinking = Encore { $count ->
        [one] { $count } réponse attendue
       *[other] { $count } réponses attendues
    }
trek12-all-answered = Tout le monde a joué
trek12-earlier-rolls = Lancers précédents
trek12-last-roll = Dernier lancer
trek12-roll-number = Lancer { $number }
trek12-climber-on = { $name }, sur { $mountain }
trek12-follow = Suivre
trek12-follow-mover = Qui joue
