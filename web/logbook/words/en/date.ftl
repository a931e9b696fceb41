logbook-date = Played on
logbook-date-saved = The date is saved.
