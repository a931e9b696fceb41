trek12-summit-height = Sommet { $summit }
trek12-upload-refused = Le fichier { $file } n’a pas été ajouté. { $reason }
trek12-upload-empty = Le fichier { $file } n’a pas été ajouté. Il est vide.
trek12-mountains = Montagnes
trek12-from-box = De la boîte
trek12-your-own = Les vôtres
trek12-your-own-hint = Recopiez une fiche d’une enveloppe ou d’une autre boîte, ou inventez-en une. Jouez-la ensuite ici, ou imprimez-la.
trek12-upload = Importer
trek12-draw-one = Dessiner
trek12-mountain-size = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } · Sommet { $summit }
trek12-print = Imprimer
trek12-print-note = Une fiche vierge, en A4 ou Letter
trek12-mountain-change = Modifier
trek12-mountain-change-note = Les parties déjà créées gardent leur copie
trek12-mountain-copy = Faire une copie
trek12-mountain-copy-note = Pour créer une montagne à partir de celle-ci
trek12-mountain-download = Télécharger
trek12-mountain-download-note = En JSON, à garder ou à partager
trek12-mountain-play = Y jouer
trek12-mountain-delete-ask = Supprimer { $mountain } ?
trek12-mountain-delete-note = Elle disparaît pour tout le monde sur ce serveur. Les parties jouées dessus restent dans le carnet.
trek12-mountain-gone = Cette montagne n’existe pas. Elle a peut-être été supprimée.
trek12-free-place = Emplacement libre, ligne { $row }, colonne { $column }
trek12-the-mountain = La montagne
trek12-unnamed = Ma montagne
trek12-copy-name = { $name } (copie)
trek12-tool-name-circles = Cases
trek12-tool-name-danger = Danger
trek12-tool-name-touches = Contact
trek12-tool-hint-circles = Touchez pour ajouter ou retirer une case.
trek12-tool-hint-danger = Touchez les cases limitées à 6.
trek12-tool-hint-touches = Touchez deux cases pour les séparer ou les joindre.
trek12-editor-change = Modifier la montagne
trek12-editor-draw = Dessiner une montagne
trek12-circle-count = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
trek12-editor-summit = Sommet
trek12-more-room = Plus de place
trek12-less-room = Moins de place
trek12-editor-other-circle = Touchez l’autre case.
trek12-editor-clear-ask = Recommencer ?
trek12-editor-clear-note = Ce que vous avez dessiné sans l’enregistrer sera oublié.
trek12-blank-each-more = par case en +
trek12-blank-dashed = Case en tirets : 6 au plus.
trek12-blank-bar = Une barre sépare deux cases.
trek12-blank-dots = Deux cases jointes par des points se touchent.
trek12-blank-bonus-circles = Cases du plus grand chemin ou zone
trek12-blank-bonus = Bonus
trek12-blank-label = Fiche vierge : { $mountain }
trek12-blank-rolls = { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }
trek12-blank-climber = Nom
trek12-blank-date = Date
trek12-blank-lines-note = Le plus grand, +1 par autre case
trek12-blank-zones-note = Le nombre, +1 par autre case
trek12-blank-longest = plus long
trek12-blank-largest = plus grande
trek12-blank-frowns = Grimaces
trek12-blank-frowns-note = Et les orphelines, à la fin
trek12-blank-unofficial = Fiche non officielle pour Trek 12, dessinée avec Table Companion
trek12-blank-subtitle = Fiche vierge, en A4 ou Letter
trek12-upload-too-large = Il est trop gros pour être une montagne. Une partie s’importe dans le carnet.
