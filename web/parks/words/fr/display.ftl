parks-ended-unscored = La partie s’est terminée sans décompte
parks-event-row = { $row ->
        [sun] Événement : la ligne soleil
       *[water] Événement : la ligne pluie
    }
parks-tallies-in = Décomptes reçus : { $done } sur { $count }
