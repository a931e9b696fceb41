## Keeping a custom sheet

trek12-unknown-sheet = There is no such sheet. It may have been deleted.
trek12-box-sheet = A sheet from the box cannot be changed. Make a copy of it.
trek12-not-your-sheet = Only the phone that added this sheet, or the owner's link, can change it. Make a copy of it.
trek12-too-many-sheets = There are { $most } custom sheets, which is the limit. Delete one.

## Why a sheet cannot be played

trek12-too-few-circles = A sheet needs at least { $fewest } circles. Add more.
trek12-too-many-circles = This sheet has { $count } circles, but there are only { $most } boxes to tick. Remove { $over }.
trek12-circle-repeated = More than one circle is numbered { LIST($numbers, style: "or") }. Number the circles 1 to { $size }, once each.
trek12-circle-missing = No circle is numbered { LIST($numbers, style: "or") }. Number the circles 1 to { $size }, once each.
trek12-circle-limit = Circle { $circle } has the limit { $limit }. Use 12, or 6 for danger.
trek12-touch-itself = Circle { $circle } is said to touch itself. Remove that touch.
trek12-touch-unknown-circle = Circle { $circle } is said to touch circle { $other }, which is not on the sheet. Remove that touch.
trek12-touch-one-sided = Circle { $circle } is said to touch circle { $other }, but not the other way. List it on both or neither.
trek12-circles-overlap = Circles { $circles } overlap. Move them apart.
trek12-sheet-too-wide = The circles are spread over { $span } diameters, and { $most } is the most. Give their positions in diameters, so that touching circles are 1 apart.
trek12-not-connected = The sheet is not connected: { $count ->
        [one] circle { $circles }
       *[other] circles { $circles }
    } cannot be reached from the rest. Make them touch.
