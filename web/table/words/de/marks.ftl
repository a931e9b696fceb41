table-mark-hinted = Mit Tipps
table-mark-practice = Training
table-mark-known-dice = Würfelcode
