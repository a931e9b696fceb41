pocket-storage-full = Der Speicher dieses Handys ist voll, darum wurde das nicht gespeichert. Deine Partien sind sicher. Schaffe Platz und versuche es noch einmal.
pocket-storage-damaged = Ein Teil der Daten auf diesem Handy ist nicht lesbar. Exportiere das Logbuch, um den Rest zu sichern.
