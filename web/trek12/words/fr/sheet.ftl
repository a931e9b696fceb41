trek12-circle = Case { $circle }
trek12-circle-dangerous = dangereuse
trek12-circle-empty = vide
trek12-circle-frown = grimace
trek12-circle-would-frown = donnerait une grimace
trek12-circle-orphan = orpheline
trek12-circle-in-zone = dans une zone
trek12-circle-linked = reliée à la case { $circle }
trek12-circle-touches = { $count ->
        [0] ne touche aucune case
       *[other] touche { $circles }
    }
trek12-link-to = Relier avec { $ends }
trek12-link-end = le { $number } de la case { $circle }
trek12-sheet-of = Fiche de { $name }
trek12-mountain = Montagne
trek12-linking = Un nouveau nombre se relie
trek12-linking-both = Dans les deux sens
trek12-linking-one = Dans un seul sens
trek12-operation-name-lower = Plus petit
trek12-operation-name-higher = Plus grand
trek12-operation-name-difference = Différence
trek12-operation-name-sum = Somme
trek12-operation-name-product = Produit
trek12-operation-short-lower = Petit
trek12-operation-short-higher = Grand
trek12-operation-short-difference = Diff.
trek12-operation-short-sum = Somme
trek12-operation-short-product = Produit
trek12-die = { $colour ->
        [yellow] dé jaune : { $value }
       *[red] dé rouge : { $value }
    }
trek12-die-unrolled = { $colour ->
        [yellow] dé jaune : pas encore lancé
       *[red] dé rouge : pas encore lancé
    }
trek12-part-lines = Chemins de corde
trek12-part-zones = Zones
trek12-start-again = Recommencer
trek12-circle-would-link = se relierait à la case { $circle }
trek12-circle-would-zone = formerait une zone avec la case { $circle }
trek12-circle-points = points : { $points }
trek12-circle-suggested = suggestion : { $written }
trek12-summit-reached = Le sommet est atteint
trek12-short-of-summit = { $points ->
        [one] Encore { $points } point jusqu’au sommet
       *[other] Encore { $points } points jusqu’au sommet
    }
trek12-own-mountain = { $name } (perso)
trek12-save-picture = Enregistrer en image
trek12-picture-summit = Sommet atteint
trek12-picture-short = Le sommet est à { $summit }
trek12-picture-faulty = Avec une erreur
