logbook-date = Gespielt am
logbook-date-saved = Das Datum ist gespeichert.
