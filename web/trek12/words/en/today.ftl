trek12-today-title = The climb of { $date }
trek12-today-you = You
trek12-today-coach = Coach
trek12-today-streak = Days in a row
trek12-today-note = The coach had the same dice, one roll at a time. There is a new climb every day.
trek12-today-line = Trek 12, { $date }, { $mountain }: { $hinted ->
        [yes] { $total } with hints
       *[no] { $total }
    }, to the coach’s { $coach } · { $streak ->
        [one] day { $streak }
       *[other] { $streak } days in a row
    }
