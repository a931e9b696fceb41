trek12-allow-number = Un autre nombre
trek12-allow-anywhere = N’importe quelle case
trek12-allow-extra-link = Un lien de plus
trek12-allow-no-tick = Sans cocher
trek12-allow-no-limit = Sans limite
trek12-tap-extra-link = Touchez la case du lien en plus
trek12-say-allowance = Indiquez ce que permet la carte
trek12-pick-number = Choisissez le nombre
trek12-card-allows = La carte Aide permet
trek12-read-card = Lisez votre carte. Elle permet
trek12-with-card = Avec une carte Aide
trek12-the-number = Le nombre
trek12-tap-its-circle = Touchez sa case
trek12-redo-roll = { $name } : refaire le lancer { $roll }
trek12-which-number = Quel nombre est faux ?
trek12-later-turns-stay = Les tours suivants sont conservés, et leurs liens sont retracés.
trek12-roll-really = Le lancer { $roll } était en fait…
trek12-which-roll = Quel lancer a été mal saisi ?
trek12-ascent = Ascension
trek12-total-of = Total de { $name }
trek12-cards-of = Cartes Aide de { $name }
trek12-held-at = En main
trek12-held-at-start = Au début
trek12-held-at-end = À la fin
trek12-how-many = Combien
trek12-roll-of-honour = Le tableau d’honneur
trek12-record-on = { $record ->
        [none] { $mountain } : aucun
       *[other] { $mountain } : { $record }
    }
trek12-record = Record
trek12-record-holder = Détenu par (facultatif)
trek12-no-record = Il n’y a pas de record
trek12-close-ascent-ask = Clore cette ascension ?
trek12-close-ascent-do = Clore
trek12-close-ascent-note = Qui n’a pas fini ne gagne rien sur cette montagne. Vous pourrez annuler.
trek12-correct-turn = Un tour sur la fiche de { $name }
trek12-correct-paper = Fiche papier de { $name }, case par case
trek12-correct-roll = Un lancer mal saisi
trek12-correct-record = Le record d’une montagne
trek12-correct-close = Clore cette ascension sans attendre
trek12-correct-title = Corriger
trek12-correct-nothing = Rien n’a encore été saisi sur ce téléphone.
trek12-roll-corrected = Le lancer { $roll } était en fait jaune { $yellow }, rouge { $red }.
trek12-corrected-on-paper = Sur papier, rejouez-le.
trek12-corrected-none = { $was ->
        [frown] Chez { $name }, la grimace reste.
       *[other] Chez { $name }, le { $was } reste.
    }
trek12-corrected-number = Chez { $name }, { $was ->
        [frown] la grimace
       *[other] le { $was }
    } a laissé place à { $written ->
        [frown] une grimace
       *[other] un { $written }
    }.
trek12-corrected-links = { $count ->
        [one] Les liens du lancer { $rolls } ont changé.
       *[other] Les liens des lancers { $rolls } ont changé.
    }
trek12-corrected-keep = Garder
trek12-corrected-seen = Compris
trek12-corrected-again = Le rejouer
