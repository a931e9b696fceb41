table-mark-hinted = Avec conseils
table-mark-practice = Entraînement
table-mark-known-dice = Code de dés
