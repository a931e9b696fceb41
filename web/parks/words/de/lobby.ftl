parks-is-first = { $name } beginnt
parks-move-up = { $name } nach oben
parks-first-hiker = Beginnt
parks-clockwise = Im Uhrzeigersinn um den Tisch. { $name } beginnt.
parks-add-phoneless = Jemanden ohne Handy hinzufügen
parks-play-solo = Solo gegen die Ranger spielen
parks-play-alone = Allein spielen, ohne Ranger
