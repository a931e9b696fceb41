## A body

body-too-large = The body is over the limit of { $limit } KiB.
json-broken = This is not JSON, or it is cut off. The fault is at line { $line }, column { $column }.
json-not-text = This is not UTF-8 or UTF-16 text, or it is cut off.
json-not-a-number = { $word } is not a JSON number.
json-long-number = The JSON holds a number with too many digits.
json-too-deep = The JSON is nested beyond the limit of { $limit } levels.
json-too-many-values = The JSON is over the limit of { $limit } values.
json-too-many-parts = The JSON is over the limit of { $limit } lists and objects.

## What a player can type wrongly. A fault that only a program can make stays in English.

field-fault = { $field }: { $fault }
field-faults = { SENTENCES($faults) }
field-out-of-range = The number must be from { $least } to { $most }.
field-wrong-length = The text must be 1 to { $most } characters long.
field-control-characters = The text must not hold control characters or broken Unicode.

## HTTP

http-not-found = The server has nothing at that address.
http-server-error = The server met a fault of its own. Try again.
