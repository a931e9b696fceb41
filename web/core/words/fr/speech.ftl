speech-switch = Lecture à voix haute
speech-on = Lecture à voix haute : activée
speech-off = Lecture à voix haute : désactivée
speech-hello = Je vais lire la partie à voix haute.
speech-no-voice = Cet appareil n’a pas de voix française.
