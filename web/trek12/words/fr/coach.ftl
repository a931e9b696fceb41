trek12-coach-thinking = Le coach réfléchit…
trek12-coach-move = { $operation } : { $number }
trek12-coach-frown = { $operation } : grimace
trek12-coach-in-circle = Dans la case { $circle }

## A hint

trek12-coach-hint-title = Les meilleurs coups
trek12-coach-hint-note = Chacun avec son total final moyen. Touchez un coup pour l’inscrire.

## A review

trek12-coach-scored = Votre score : { $total }.
trek12-coach-against-par = Le par est de { $par }.
trek12-coach-dice-cost = { $loss ->
        [0] Les dés vous ont coûté { $luck }, et vos choix rien.
       *[other] Les dés vous ont coûté { $luck }, et vos choix { $loss }.
    }
trek12-coach-dice-gave = { $loss ->
        [0] Les dés vous ont rapporté { $luck }, et vos choix ne vous ont rien coûté.
       *[other] Les dés vous ont rapporté { $luck }, et vos choix vous ont coûté { $loss }.
    }
trek12-coach-dice-even = { $loss ->
        [0] Les dés ont été neutres, et vos choix ne vous ont rien coûté.
       *[other] Les dés ont été neutres, et vos choix vous ont coûté { $loss }.
    }
trek12-coach-chart-turn = Lancer { $turn } : dés { $luck }, perte { $loss }.
trek12-coach-chart-dice = Chance du lancer
trek12-coach-chart-choices = Coût de votre choix
trek12-coach-roll = Lancer { $turn }
trek12-coach-your-move = Votre coup
trek12-coach-better-move = Mieux
trek12-coach-try-again = Rejouer à partir d’ici
trek12-coach-faultless = Le coach n’a trouvé aucun meilleur coup.
trek12-coach-par-is = Le par est le total que le coach attend sur cette montagne, avant tout lancer.
trek12-coach-no-cards = Le coach ne connaît pas les cartes Aide. Les points des cartes en main ne sont pas comptés ici.
trek12-coach-my-progress = Ma progression

## A paper sheet

trek12-coach-this-sheet = Cette fiche
trek12-coach-par = Par
trek12-coach-name = Coach
trek12-coach-par-note = Le coach a grimpé avec les mêmes dés, lancer après lancer. Le par est ce qu’il attend avant tout lancer.
trek12-coach-own-sheet = La fiche du coach

## Progress

trek12-coach-progress = Points perdus par ascension
trek12-coach-progress-figures = { $mean } en moyenne, et { $latest } à la dernière partie.
trek12-coach-progress-chart = Points perdus à chaque partie, depuis la plus ancienne : { $losses }
trek12-coach-progress-waiting = { $count ->
        [one] Le coach a encore { $count } partie à regarder…
       *[other] Le coach a encore { $count } parties à regarder…
    }
trek12-coach-progress-note = Ce que les choix ont coûté à Trek 12, chance mise à part : plus c’est bas, mieux c’est. Les ascensions avec conseils, sur papier ou avec une carte Aide ne comptent pas.
trek12-coach-express = Ascension Express
trek12-coach-expedition = Expédition
