list-more = { $count } more
no-answer = The table cannot be reached. Check the Wi-Fi and that the laptop is awake, or scan its code again.
unloaded = This part could not be loaded.
one-phone = To play on several phones, run Table Companion on a laptop.
try-again = Try again
unseated = This phone no longer has a seat at this table.

## Words that any screen may use

back = Back
cancel = Cancel
close = Close
delete = Delete
done = Done
home = Home
name = Name
next = Next
save = Save
total = Total
no = No
player-number = Player { $number }

## The frame and its controls

before = Before
minus = Minus
title-your-turn = Your turn · { $title }
language = Language
language-of-phone = Language of this device
language-translated = The translations are model-translated from English, and may differ from your box’s terms.
language-offline = This phone is offline, so the language stays as it is.
