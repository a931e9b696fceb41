rules-title = Règles
rules-subtitle = Non officielles, dans nos propres mots
rules-of-game = Règles de { $game }
rules-game = Jeu
rules-search = Chercher dans les règles
rules-ruling = Arbitrage.
rules-about-rulings = Un arbitrage est un choix de notre part, là où la règle ne dit rien.
rules-found = { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
rules-none-found = Aucun résultat. Essayez un seul mot.
rules-found-elsewhere = { $count ->
        [one] { $count } résultat dans { $game }
       *[other] { $count } résultats dans { $game }
    }
