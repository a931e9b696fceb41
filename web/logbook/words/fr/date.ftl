logbook-date = Jouée le
logbook-date-saved = La date est enregistrée.
