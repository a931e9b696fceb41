## Faults. Paper shows no circle numbers, so the page marks the circles and these name what is written in them.

trek12-fault-over-limit = Le { $number } signalé dépasse la limite de sa case, qui est de { $limit }. Corrigez-le ou remplacez-le par une grimace.
trek12-fault-unknown-circle = Les cases de cette fiche vont de 1 à { $size }, mais un lien mentionne { $unknown }. Supprimez-le.
trek12-fault-link-to-itself = { $written ->
        [frown] La grimace signalée est reliée à elle-même.
       *[other] Le { $written } signalé est relié à lui-même.
    } Supprimez ce lien.
trek12-fault-link-to-frown = { $written ->
        [frown] Les grimaces signalées sont reliées
       *[other] Le { $written } signalé est relié à une grimace
    }, mais une grimace ne se relie à rien. Supprimez le lien, ou saisissez le nombre s’il y en avait un.
trek12-fault-link-repeated = Le lien entre les nombres signalés, { $numbers }, figure { $times } fois. Ne l’indiquez qu’une fois.
trek12-fault-not-touching = Les nombres signalés, { $numbers }, sont reliés mais ne se touchent pas. Supprimez le lien.
trek12-fault-not-consecutive = Les nombres signalés, { $numbers }, sont reliés mais ne se suivent pas. Supprimez le lien ou corrigez un nombre.
trek12-fault-branches = Le { $number } signalé est relié à plusieurs { $other }, mais un chemin de corde ne bifurque jamais. Ne gardez qu’un de ces liens.
trek12-fault-link-missing = Il semble manquer un lien : les nombres signalés, { $numbers }, se touchent et sont tous deux libres.
trek12-fault-one-link-missing = Quel que soit l’ordre dans lequel les nombres signalés, { $numbers }, ont été inscrits, l’un d’eux imposait un lien qui manque ici. Ajoutez-le.
trek12-fault-no-order = La fiche convient pour { $reached } des { $size } lancers, mais le lancer { $roll }, un { $yellow } jaune et un { $red } rouge, ne va ensuite nulle part. { $mend }
trek12-fault-undecided = Cette fiche offre trop de possibilités pour les vérifier toutes. { $mend }

## Whole sentences that follow a fault

trek12-mend-others-first = Corrigez d’abord les autres erreurs.
trek12-mend-rolls = Revoyez les lancers, leur ordre et les nombres.
trek12-mend-enter-links = Saisissez les liens tels qu’ils sont tracés.
trek12-mend-without-rolls = Vérifiez-la sans les lancers.
trek12-mend-by-eye = Vérifiez ses liens vous-même.

## Notes

trek12-note-sound-with-both = Cette fiche est correcte si un nouveau nombre se relie à la fois au précédent et au suivant.
trek12-note-sound-with-one = Cette fiche est correcte si un nouveau nombre ne trace qu’un seul lien.
trek12-note-open-links = Les liens peuvent être tracés de plusieurs façons : c’est le tracé le moins payant qui est compté. Tranchez { $count ->
        [one] le choix restant
       *[other] les { $count } choix restants
    } pour compter la fiche telle qu’elle a été tracée.
trek12-note-open-links-with-rolls = Avec ces lancers, les liens peuvent être tracés de plusieurs façons : c’est le tracé le moins payant qui est compté. Tranchez { $count ->
        [one] le choix restant
       *[other] les { $count } choix restants
    } pour compter la fiche telle qu’elle a été tracée.

## A check that is refused

trek12-number-count = La fiche { $sheet } a { $size } cases : indiquez { $size } nombres, et non { $given }.
trek12-roll-count = La fiche { $sheet } a { $size } cases : indiquez { $size } lancers, et non { $given }.
trek12-checker-busy = La limite est de { $most } fiches en attente de vérification. Réessayez.
trek12-fault-one-link-likely = Même dans un seul sens, il manque un lien ici. C’est sans doute celui des nombres signalés, { $numbers }.
trek12-fault-short-of-rolls = { $written ->
        [frown] { $rolls ->
                [0] Aucun lancer ne donne de grimace ici.
               *[other] Il y a { $count } grimaces, et les lancers n’en donnent que { $rolls }.
            }
       *[other] { $rolls ->
                [0] Aucun lancer ne donne le { $written } signalé.
               *[other] Le { $written } signalé figure { $count } fois, et les lancers ne le donnent que { $rolls } fois.
            }
    } Une erreur de copie, peut-être ?
trek12-fault-too-few-boxes = Ces { $circles } cases ne peuvent venir que de ces choix : { $operations }. Or on ne peut les cocher que { $boxes } fois.
trek12-mend-suspects = { $count ->
        [one] Revoyez ce lancer et la case signalée.
       *[other] Revoyez ce lancer et les cases signalées.
    }
