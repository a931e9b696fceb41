### The rules in our own words. Each line of a text is a paragraph.
### `-search` lists other words that a player might type to find the rule.

trek12-rule-ascent-title = Une ascension
trek12-rule-ascent-search = dés, mise en place, début, tour, adjacent, adjacente, voisine, multiplier, multiplication, addition, soustraction, opération, tableau des choix, occupée
trek12-rule-ascent-text =
    Le dé jaune va de 0 à 5, et le rouge de 1 à 6. Il y a un lancer par case : 19 sur les fiches de la boîte. Chacun répond au même lancer sur sa propre fiche.
    Choisissez un des cinq résultats : le plus petit dé, le plus grand, leur différence, leur somme ou leur produit. Faites une de ses quatre coches ; après la quatrième, il est épuisé.
    Écrivez le résultat dans une case vide. La première peut être n’importe où. Ensuite, elle doit toucher une case remplie.

trek12-rule-limits-title = Les cases dangereuses
trek12-rule-limits-search = limite, maximum, trop grand, dépasser, danger
trek12-rule-limits-text = Une case accepte 12 au plus, et une case dangereuse, dessinée ici en pointillés, 6 au plus. Un résultat supérieur devient une grimace, et vous pouvez le faire exprès. Une grimace n’est pas un nombre, et ne se relie à rien.
trek12-rule-limits-rulings = Une grimace coûte sa coche, et compte comme une case remplie.
trek12-rule-limits-caption = Un 8 tient dans une case ordinaire. Dans la case dangereuse voisine, un autre 8 est devenu une grimace. Un 6 ne risque rien.

trek12-rule-lines-title = Les chemins de corde
trek12-rule-lines-search = cordée, suite, chaîne, consécutifs, relier, adjacent, décompte, score
trek12-rule-lines-text =
    Un nouveau nombre doit être relié, aussitôt, à un nombre voisin inférieur de un et à un nombre voisin supérieur de un, s’ils sont libres. Un nombre est libre tant qu’il n’est pas déjà relié au nombre que vous écrivez. Vous ne choisissez qu’entre des voisins portant le même nombre.
    Un chemin ne bifurque donc jamais et ne répète aucun nombre, et un nouveau nombre peut réunir deux chemins même si cela fait perdre des points. 0 est un nombre comme les autres.
    Un chemin vaut son plus grand nombre, plus 1 par autre case : 11-12 vaut 13.
trek12-rule-lines-rulings =
    Relier des deux côtés suit les tirages récents. Un ancien tirage anglais ne permet qu’un lien, au choix. Une table peut jouer l’une ou l’autre règle, et Max comme le vérificateur de fiches la suivent.
    Un texte anglais omet le mot « autre » pour les chemins et les zones. Les exemples des livrets en ont besoin, donc l’application le garde.
trek12-rule-lines-caption = Le chemin 4-5-6-7 vaut 7, plus 3 pour ses autres cases : 10.

trek12-rule-zones-title = Les zones
trek12-rule-zones-search = groupe, identiques, adjacent, décompte, score
trek12-rule-zones-text =
    Deux cases voisines ou plus portant le même nombre forment une zone, sans rien à tracer. Une case peut être à la fois dans un chemin et dans une zone.
    Une zone vaut son nombre, plus 1 par autre case : trois 6 valent 8.
trek12-rule-zones-caption = Trois 6 valent 8 en zone. L’un d’eux forme aussi le chemin 6-7, pour 8 de plus.

trek12-rule-bonuses-title = Les bonus
trek12-rule-bonuses-search = prime, décompte, score
trek12-rule-bonuses-text = Votre plus long chemin rapporte un bonus, tout comme votre plus grande zone : 1 pour trois cases, 3 pour quatre, 6 pour cinq, 10 pour six, puis 5 de plus par case.

trek12-rule-frowns-title = Grimaces et cases orphelines
trek12-rule-frowns-search = pénalité, malus, négatif, perdre, smiley, isolée, décompte, score
trek12-rule-frowns-text =
    Chaque grimace coûte 3 points. De même pour chaque case orpheline : un nombre qui n’est dans aucun chemin ni aucune zone une fois la fiche remplie.
    En cours de partie, un nombre encore seul est souligné de points. Il ne coûte rien pour l’instant.
trek12-rule-frowns-caption = Le 9 est orphelin pour l’instant. Un 8, un 9 ou un 10 dans la case vide le sauverait.

trek12-rule-winning-title = Le sommet et la victoire
trek12-rule-winning-search = score, décompte, points, gagner, gagnant, vainqueur, égalité, départager, fin de partie
trek12-rule-winning-text = Le meilleur total l’emporte. Qui marque au moins la valeur du sommet de la fiche l’a atteint.
trek12-rule-winning-rulings = À total égal, la place est partagée.

trek12-rule-checking-title = Vérifier une fiche papier
trek12-rule-checking-search = contrôler, erreur, vérificateur
trek12-rule-checking-text =
    Saisissez le nombre de chaque case, même s’il est barré parce qu’orphelin. Ne saisissez une grimace que là où aucun nombre n’a été écrit.
    Les nombres seuls peuvent permettre plusieurs jeux de liens. L’application vous interroge sur les liens douteux, et compte d’ici là le plus petit score. Avec les lancers, elle cherche un ordre de jeu qui donne exactement votre fiche.
trek12-rule-checking-rulings = Sans les lancers, l’application ne vérifie que les limites et les liens, et non que chaque case en touchait une précédente.

trek12-rule-expedition-title = L’Expédition
trek12-rule-expedition-search = campagne, égalité, départager, vainqueur
trek12-rule-expedition-text =
    Nous n’avons pas le livret de ce mode. Ces règles viennent des fiches imprimées et de descriptions publiées ; si le vôtre diffère, suivez-le.
    Gravissez Dunai, Kagkot et Dhaulagiri, dans cet ordre. Chaque montagne donne des étoiles pour son sommet, pour le meilleur score et pour son record battu. Qui a le plus d’étoiles l’emporte.
trek12-rule-expedition-rulings =
    Tous les joueurs à égalité au meilleur score en reçoivent les étoiles, même sous le sommet.
    L’étoile du record va au meilleur score s’il atteint le sommet et dépasse strictement le record, ou s’il n’y a pas encore de record. Les records s’établissent en Expédition, et l’hôte peut saisir ceux du tableau d’honneur de la boîte.
    Une ascension se mesure au record en vigueur au moment où elle commence, sauf si l’hôte en saisit un autre.
    Une ascension manquée ne rapporte rien, et l’hôte peut clore une ascension sans attendre tout le monde.
    À étoiles égales, le total des points départage. S’il est égal aussi, la place est partagée.

trek12-rule-assist-title = Les cartes Aide
trek12-rule-assist-search = assistance, objet, équipement
trek12-rule-assist-text =
    En Expédition, on révèle trois cartes de plus qu’il n’y a de joueurs. Créer une nouvelle zone de 0, de 1 ou de 2 en fait gagner une. Chaque carte encore en main à la fin d’une ascension vaut 3 points, pour trois cartes au plus.
    Une carte fait une exception aux règles, une fois. L’application ne connaît pas le texte des cartes : lisez la vôtre, et indiquez ce qu’elle a permis. Elle vous demande combien vous en avez au début et à la fin de chaque ascension, en proposant son propre compte.
trek12-rule-assist-rulings =
    Les points des cartes en main comptent pour le sommet, le meilleur score et le record.
    Les cartes en main à la fin d’une ascension sont gardées pour la suivante.
    Après un lien supplémentaire, un chemin est tout le groupe de cases reliées.
    Une fiche papier sur laquelle une carte a été jouée est comptée telle que saisie, et marquée comme non vérifiée.

trek12-rule-max-title = Free solo : Max
trek12-rule-max-search = seul, solitaire, adversaire, automa
trek12-rule-max-text =
    Nous n’avons pas le livret de ce mode, et ne le connaissons que par une seule source indirecte.
    Après chacun de vos coups, Max écrit le plus grand dé dans la même case de sa propre fiche. Il n’a rien à cocher. Ses chemins et ses zones comptent comme les vôtres, mais chacune de ses cases orphelines lui rapporte 3 points.
trek12-rule-max-rulings =
    C’est vous qui tranchez les choix de lien de Max. Il gagne les deux bonus, et des étoiles, mais pas de cartes Aide. Une égalité est partagée.
    Max peut prendre les étoiles d’un record, mais n’entre jamais au tableau d’honneur.
