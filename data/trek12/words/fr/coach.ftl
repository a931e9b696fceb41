## What the coach cannot answer

trek12-coach-busy = La limite est de { $most } demandes en attente du coach. Réessayez.
trek12-illegal-turn = Le tour { $turn } n’est pas permis. { $reason }
trek12-turn-fits-no-roll = Le tour { $turn } n’est pas une réponse permise à son lancer.
trek12-coach-assisted = Une carte Aide a été jouée au lancer { $turn }. Le coach ne connaît pas les cartes Aide et ne peut donc pas juger cette ascension.
trek12-review-needs-all-turns = Un bilan demande les { $size } tours d’une ascension, et non { $count }.
trek12-coach-needs-all-rolls = Cette montagne demande { $size } lancers, et non { $count }.
trek12-advice-on-full-sheet = La fiche est remplie : il ne reste aucun coup à conseiller.

## Hints and practice

trek12-hint-not-yours = Un conseil se demande depuis son propre téléphone.
trek12-hints-off = À plusieurs, il n’y a de conseils que si l’hôte les autorise en ouvrant la table.
trek12-nothing-to-hint = Il n’y a aucun lancer à inscrire pour le moment.
trek12-log-hinted = { $name } a pris un conseil et n’établira pas de record dans cette partie
trek12-no-turn-to-try = Cette montagne compte { $size } tours : il n’y a pas de tour { $turn }.
trek12-log-practice = L’entraînement a commencé au lancer { $turn }, avec les dés d’une ascension précédente
trek12-practice-is-alone = Il s’agit d’un entraînement : il n’y a pas d’autre place.

## Why another move was better

trek12-reason-no-frown = Le meilleur coup inscrit un nombre, là où le vôtre a donné une grimace.
trek12-reason-makes-line = Le meilleur coup forme un chemin de corde de { $low } à { $high }.
trek12-reason-makes-zone = Le meilleur coup forme une zone de { $number } sur { $count } cases.
trek12-reason-last-box = { $operation ->
        [lower] Votre coup dépense votre dernier plus petit dé.
        [higher] Votre coup dépense votre dernier plus grand dé.
        [difference] Votre coup dépense votre dernière différence.
        [sum] Votre coup dépense votre dernière somme.
       *[product] Votre coup dépense votre dernier produit.
    }
trek12-reason-both-ends = Le meilleur coup laisse libres les deux bouts du chemin de { $low } à { $high }.
trek12-reason-one-end = Le meilleur coup laisse un bout libre au chemin de { $low } à { $high }.
trek12-reason-zone-open = Le meilleur coup laisse à la zone de { $number } la place de grandir.
trek12-reason-stranded = Votre coup enferme le { $number } isolé, dont la case restera orpheline.
trek12-reason-dangerous-circle = Le meilleur coup remplit une case dangereuse et en garde une sûre pour un grand nombre.
trek12-reason-more-points = { $points ->
        [one] Le meilleur coup rapporte aussitôt { $points } point de plus.
       *[other] Le meilleur coup rapporte aussitôt { $points } points de plus.
    }
trek12-reason-saves-box = { $operation ->
        [lower] Le meilleur coup garde un plus petit dé pour plus tard, sur les { $left } qui restaient.
        [higher] Le meilleur coup garde un plus grand dé pour plus tard, sur les { $left } qui restaient.
        [difference] Le meilleur coup garde une différence pour plus tard, sur les { $left } qui restaient.
        [sum] Le meilleur coup garde une somme pour plus tard, sur les { $left } qui restaient.
       *[product] Le meilleur coup garde un produit pour plus tard, sur les { $left } qui restaient.
    }
trek12-reason-more-room = Le meilleur coup donne au { $number } plus de cases voisines libres : { $here } au lieu de { $there }.
trek12-reason-tucked-away = Le meilleur coup occupe une case qui a moins de voisines libres : { $here } au lieu de { $there }.
trek12-reason-in-the-long-run = Rien ne tranche à lui seul : le coach attend davantage des cases que laisse le meilleur coup.
