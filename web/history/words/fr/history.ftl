history-title = Mes parties solo
history-games = Parties
history-best = Record
history-mean = Moyenne
history-latest = Les derniers scores, du plus ancien au plus récent : { $totals }
history-ratings = Titres
history-game-count = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
history-whose = Les parties de
history-kind = Type de partie
history-none = Terminez une partie solo pour la retrouver ici.
history-kept-here = Ces parties sont gardées sur ce téléphone.
history-play = Jouer en solo
history-your-name = Votre nom
history-keep-name = Garder mon nom
history-remove-game = Retirer le score de { $total } du { $day }
history-remove-question = Retirer cette partie ?
history-remove = Retirer
history-remove-note = Elle ne comptera plus sur ce téléphone. Le carnet la garde.

## On the results

history-first = Votre première partie solo ici, et le score à battre.
history-new-best = { $count ->
        [one] Record battu de { $count } point !
       *[other] Record battu de { $count } points !
    }
history-equals-best = Vous égalez votre record.
history-below-best = { $count ->
        [one] Au rang { $rank } de vos { $games } parties, à { $count } point du record.
       *[other] Au rang { $rank } de vos { $games } parties, à { $count } points du record.
    }
