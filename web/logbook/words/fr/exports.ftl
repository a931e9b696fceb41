logbook-export-bgstats-note = Ouvre cette appli avec la partie
logbook-export-csv = Tableur
logbook-export-csv-note = CSV en anglais, une ligne par personne
logbook-export-json = Toute la partie
logbook-export-json-note = JSON, à importer dans un autre carnet
