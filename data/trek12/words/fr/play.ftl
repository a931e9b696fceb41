## The table of operations

trek12-operation-lower = Plus petit
trek12-operation-higher = Plus grand
trek12-operation-difference = Différence
trek12-operation-sum = Somme
trek12-operation-product = Produit

## Prompts

trek12-prompt-roll = Faites le lancer { $roll }
trek12-prompt-dice = Saisissez le lancer { $roll }
trek12-prompt-write = Inscrivez le lancer { $roll }
trek12-prompt-link-max = Choisissez le lien du { $number } de Max
trek12-prompt-total = Saisissez le total de votre fiche
trek12-choice-cards = { $count }
trek12-prompt-cards-at-start = Combien de cartes Aide avez-vous avant l’ascension du { $sheet } ?
trek12-prompt-cards-at-end = Combien de cartes Aide avez-vous après l’ascension du { $sheet } ?
trek12-prompt-climb = Gravir le { $sheet }

## Choices. No two of one decision may read the same.

trek12-choice-roll = Lancer les dés
trek12-choice-dice = Jaune { $yellow }, rouge { $red }
trek12-choice-write = { $operation } : { $result } dans la case { $circle }
trek12-choice-frown = { $operation } : { $result } dans la case { $circle }, une grimace
trek12-choice-linked = { $operation } : { $result } dans la case { $circle }, relié { $count ->
        [one] à la case { $links }
       *[other] aux cases { $links }
    }
trek12-choice-link-max = Relier { $count ->
        [one] à la case { $links }
       *[other] aux cases { $links }
    }

## The log

trek12-log-rival-wrote = { $name } a répondu au lancer { $roll }
trek12-log-rolled = Lancer { $roll } : jaune { $yellow }, rouge { $red }
trek12-log-roll-corrected = Le lancer { $roll } a été corrigé : jaune { $yellow }, rouge { $red }
trek12-log-wrote = { $name } a inscrit { $written ->
        [frown] une grimace
       *[other] un { $written }
    }
trek12-log-wrote-assisted = { $name } a inscrit { $written ->
        [frown] une grimace
       *[other] un { $written }
    } avec une carte Aide ({ $assists })
trek12-log-corrected = Le coup joué par { $name } au lancer { $roll } a été corrigé en { $written ->
        [frown] grimace
       *[other] { $written }
    }
trek12-log-corrected-assisted = Le coup joué par { $name } au lancer { $roll } a été corrigé en { $written ->
        [frown] grimace
       *[other] { $written }
    }, avec une carte Aide ({ $assists })
trek12-log-links-changed = Les liens tracés par { $name } ont changé { $count ->
        [one] au lancer { $rolls }
       *[other] aux lancers { $rolls }
    }
trek12-log-earns-card = { $name } a formé une zone de { $number } et prend une carte Aide
trek12-log-cards-at-start = { $name } a { $count ->
        [one] { $count } carte Aide
       *[other] { $count } cartes Aide
    } au départ
trek12-log-cards-at-end = { $name } a { $count ->
        [one] { $count } carte Aide
       *[other] { $count } cartes Aide
    } à l’arrivée
trek12-log-paper-total = { $name } a marqué { $total } sur papier
trek12-log-sheet-valid = { $name } a marqué { $total } sur papier, fiche vérifiée
trek12-log-sheet-unchecked = { $name } a marqué { $total } sur papier, fiche non vérifiée
trek12-log-sheet-accepted = { $name } a marqué { $total } sur papier, fiche acceptée par l’hôte
trek12-log-asks-to-accept = { $name } demande à l’hôte d’accepter une fiche erronée
trek12-log-ascent-begun = L’ascension du { $sheet } a commencé
trek12-log-ascent-closed = L’hôte a clos l’ascension du { $sheet }
trek12-log-record-set = Le record du { $sheet } a été fixé à { $total }
trek12-log-record-cleared = Le record du { $sheet } a été effacé

## What an Assist card allowed

trek12-assist-number = un autre nombre
trek12-assist-anywhere = une case isolée
trek12-assist-extra-link = un lien en plus
trek12-assist-no-tick = aucune coche
trek12-assist-no-limit = une limite levée

## What a corrected roll changed

trek12-log-number-changed = Chez { $name }, { $was ->
        [frown] la grimace a laissé
       *[other] le { $was } a laissé
    } place à { $written ->
        [frown] une grimace
       *[other] un { $written }
    }
