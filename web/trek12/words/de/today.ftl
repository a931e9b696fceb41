trek12-today-title = Der Aufstieg vom { $date }
trek12-today-you = Du
trek12-today-coach = Coach
trek12-today-streak = Tage in Folge
trek12-today-note = Der Coach hatte dieselben Würfel, Wurf für Wurf. Jeden Tag gibt es einen neuen Aufstieg.
trek12-today-line = Trek 12, { $date }, { $mountain }: { $hinted ->
        [yes] { $total } mit Tipps
       *[no] { $total }
    }, der Coach { $coach } · { $streak ->
        [one] Tag { $streak }
       *[other] { $streak } Tage in Folge
    }
