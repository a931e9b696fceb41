trek12-logbook-records = Bergrekorde
trek12-logbook-not-climbed = Noch nicht bestiegen
trek12-logbook-expedition-record = Expedition
