## Keeping a custom sheet

trek12-unknown-sheet = Cette fiche n’existe pas. Elle a peut-être été supprimée.
trek12-box-sheet = Une fiche de la boîte ne peut pas être modifiée. Faites-en une copie.
trek12-not-your-sheet = Seuls le téléphone qui a ajouté cette fiche et le lien du propriétaire permettent de la modifier. Faites-en une copie.
trek12-too-many-sheets = Il y a déjà { $most } fiches personnalisées, ce qui est la limite. Supprimez-en une.

## Why a sheet cannot be played

trek12-too-few-circles = Une fiche doit avoir au moins { $fewest } cases. Ajoutez-en.
trek12-too-many-circles = Cette fiche a { $count } cases, mais le tableau des choix ne permet que { $most } coups. Retirez-en { $over }.
trek12-circle-repeated = Plusieurs cases portent le numéro { LIST($numbers, style: "or") }. Numérotez les cases de 1 à { $size }, sans doublon.
trek12-circle-missing = Aucune case ne porte le numéro { LIST($numbers, style: "or") }. Numérotez les cases de 1 à { $size }, sans doublon.
trek12-circle-limit = La case { $circle } a pour limite { $limit }. Mettez 12, ou 6 pour une case dangereuse.
trek12-touch-itself = La case { $circle } est indiquée comme sa propre voisine. Supprimez ce contact.
trek12-touch-unknown-circle = La case { $circle } est censée toucher la case { $other }, qui n’est pas sur la fiche. Supprimez ce contact.
trek12-touch-one-sided = La case { $circle } est censée toucher la case { $other }, mais pas l’inverse. Indiquez ce contact des deux côtés, ou d’aucun.
trek12-circles-overlap = Les cases { $circles } se chevauchent. Écartez-les.
trek12-sheet-too-wide = Les cases s’étendent sur { $span } diamètres, pour un maximum de { $most }. Donnez leurs positions en diamètres, avec un écart de 1 entre deux cases voisines.
trek12-not-connected = La fiche n’est pas d’un seul tenant : { $count ->
        [one] la case { $circles } est isolée du reste. Rapprochez-la.
       *[other] les cases { $circles } sont isolées du reste. Rapprochez-les.
    }
