trek12-summit-height = Summit { $summit }
trek12-upload-refused = { $file } was not added. { $reason }
trek12-upload-empty = { $file } was not added. It is empty.
trek12-mountains = Mountains
trek12-from-box = From the box
trek12-your-own = Your own
trek12-your-own-hint = Copy a sheet from an envelope or another box, or make one up. Then play it here, or print it.
trek12-upload = Upload
trek12-draw-one = Draw one
trek12-mountain-size = { $count ->
        [one] { $count } circle
       *[other] { $count } circles
    } · Summit { $summit }
trek12-print = Print
trek12-print-note = A blank sheet, on A4 or Letter
trek12-mountain-change = Change
trek12-mountain-change-note = Games already set keep their own copy
trek12-mountain-copy = Make a copy
trek12-mountain-copy-note = To start a new mountain from this one
trek12-mountain-download = Download
trek12-mountain-download-note = JSON, to keep or to pass on
trek12-mountain-play = Play it
trek12-mountain-delete-ask = Delete { $mountain }?
trek12-mountain-delete-note = It goes for everyone on this server. Games played on it stay in the logbook.
trek12-mountain-gone = There is no such mountain. It may have been deleted.
trek12-free-place = Free place, row { $row }, column { $column }
trek12-the-mountain = The mountain
trek12-unnamed = My mountain
trek12-copy-name = { $name } copy
trek12-tool-name-circles = Circles
trek12-tool-name-danger = Danger
trek12-tool-name-touches = Touches
trek12-tool-hint-circles = Tap to add a circle, or to remove one.
trek12-tool-hint-danger = Tap the circles that hold 6 at most.
trek12-tool-hint-touches = Tap two circles to part or join them.
trek12-editor-change = Change a mountain
trek12-editor-draw = Draw a mountain
trek12-circle-count = { $count ->
        [one] { $count } circle
       *[other] { $count } circles
    }
trek12-editor-summit = Summit
trek12-more-room = More room
trek12-less-room = Less room
trek12-editor-other-circle = Now tap the other circle.
trek12-editor-clear-ask = Start again?
trek12-editor-clear-note = What you have drawn and not saved is forgotten.
trek12-blank-each-more = each more
trek12-blank-dashed = A dashed circle holds 6 at most.
trek12-blank-bar = Circles parted by a bar do not touch.
trek12-blank-dots = Circles joined by dots touch.
trek12-blank-bonus-circles = Circles in the longest line or largest zone
trek12-blank-bonus = Bonus
trek12-blank-label = A blank sheet of { $mountain }
trek12-blank-rolls = { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
trek12-blank-climber = Climber
trek12-blank-date = Date
trek12-blank-lines-note = Highest, +1 for each other circle
trek12-blank-zones-note = Number, +1 for each other circle
trek12-blank-longest = longest
trek12-blank-largest = largest
trek12-blank-frowns = Frowns
trek12-blank-frowns-note = And orphans, at the end
trek12-blank-unofficial = An unofficial sheet for Trek 12, drawn with Table Companion
trek12-blank-subtitle = A blank sheet, for A4 or Letter
trek12-upload-too-large = It is too large to be a mountain’s file. A game is imported in the logbook.
