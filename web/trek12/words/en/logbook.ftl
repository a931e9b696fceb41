trek12-logbook-records = Mountain records
trek12-logbook-not-climbed = Not climbed yet
trek12-logbook-expedition-record = Expedition
