speech-switch = Read aloud
speech-on = Read aloud: on
speech-off = Read aloud: off
speech-hello = I will read the game aloud.
speech-no-voice = This device has no English voice.
