table-mark-hinted = With hints
table-mark-practice = Practice
table-mark-known-dice = Dice code
