trek12-today-title = L’ascension du { $date }
trek12-today-you = Vous
trek12-today-coach = Coach
trek12-today-streak = Jours de suite
trek12-today-note = Le coach a eu les mêmes dés, lancer après lancer. Une nouvelle ascension vous attend chaque jour.
trek12-today-line = Trek 12, { $date }, { $mountain } : { $hinted ->
        [yes] { $total } avec conseils
       *[no] { $total }
    }, contre { $coach } pour le coach · { $streak ->
        [one] jour { $streak }
       *[other] { $streak } jours de suite
    }
