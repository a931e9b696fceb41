logbook-export-bgstats-note = Öffnet die App mit dieser Partie
logbook-export-csv = Tabelle
logbook-export-csv-note = CSV auf Englisch, eine Zeile pro Person
logbook-export-json = Die ganze Partie
logbook-export-json-note = JSON, für den Import in ein anderes Logbuch
