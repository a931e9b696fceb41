speech-switch = Vorlesen
speech-on = Vorlesen: an
speech-off = Vorlesen: aus
speech-hello = Ich lese die Partie jetzt vor.
speech-no-voice = Dieses Gerät hat keine deutsche Stimme.
