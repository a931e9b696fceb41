trek12-logbook-records = Records des montagnes
trek12-logbook-not-climbed = Pas encore gravie
trek12-logbook-expedition-record = Expédition
