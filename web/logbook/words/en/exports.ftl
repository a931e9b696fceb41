logbook-export-bgstats-note = Opens that app with this play
logbook-export-csv = Spreadsheet
logbook-export-csv-note = CSV, a row for each player
logbook-export-json = The whole game
logbook-export-json-note = JSON, to import in another logbook
