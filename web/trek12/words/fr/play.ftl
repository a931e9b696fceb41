trek12-waiting-for = En attente : { $names }
trek12-waiting-for-you = vous
trek12-die-face = { $colour ->
        [yellow] jaune { $value }
       *[red] rouge { $value }
    }
trek12-roll-anyway = Lancer quand même
trek12-roll-now = Lancer
trek12-rolls-so-far = Les lancers précédents
trek12-roll-of = Lancer { $number } sur { $count }
trek12-rolls-to-come = { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    } à venir
trek12-waiting-for-roll = En attente du prochain lancer
trek12-ready = Tout est prêt
trek12-rolls-behind = { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    } à rattraper
trek12-score-so-far = Score actuel
trek12-summit-at = sommet { $summit }
trek12-orphans-so-far = { $orphans } pour l’instant : { $numbers }
trek12-orphan-count = { $count ->
        [one] { $count } case orpheline
       *[other] { $count } cases orphelines
    }
trek12-orphan-number = le { $number }
trek12-roll-early = Faire le prochain lancer maintenant
trek12-max-name = Max
trek12-max-score = Score actuel de Max
trek12-max-sheet = Fiche de Max
trek12-result-unrolled = { $operation }, encore { $left }
trek12-result-offered = { $frown ->
        [all] { $operation } : { $result }, une grimace, encore { $left }
        [some] { $operation } : { $result }, une grimace dans une case dangereuse, encore { $left }
       *[none] { $operation } : { $result }, encore { $left }
    }
trek12-which-link = Comment relier le { $number } ?
trek12-another-circle = Une autre case
trek12-tap-lit-circle = { $operation } : touchez une case allumée
trek12-pick-result = Choisissez un résultat
trek12-part-orphans = Cases orphelines
trek12-part-frowns = Grimaces et orphelines
trek12-part-longest = Plus long chemin
trek12-part-largest = Plus grande zone
trek12-assist-cards = Cartes Aide
trek12-explain-group-line = Chemin de corde : { $number } + { $others ->
        [one] { $others } autre case
       *[other] { $others } autres cases
    } = { $points }.
trek12-explain-group-zone = Zone : { $number } + { $others ->
        [one] { $others } autre case
       *[other] { $others } autres cases
    } = { $points }.
trek12-explain-frown = { $cost ->
        [none] Une grimace.
       *[other] Une grimace : { $cost }.
    }
trek12-explain-empty = Vide.
trek12-explain-orphan = { $cost ->
        [none] Une case orpheline, sans chemin ni zone.
       *[other] Une case orpheline, sans chemin ni zone : { $cost }.
    }
trek12-explain-hint = Touchez un chemin ou une zone pour voir ses points.
trek12-enter-total = Saisir le total de { $name }
trek12-add-paper-player = Ajouter une fiche papier
trek12-verdict-badge-unchecked = non vérifiée
trek12-verdict-badge-accepted = acceptée avec une erreur
trek12-verdict-badge-valid = vérifiée
trek12-ascent-of = { $mountain }, { $ascent } sur 3
trek12-just-dice = Seulement les dés
trek12-summit-badge = sommet
trek12-no-sheet = Aucune fiche n’a été saisie.
trek12-added-on-paper = Comptée sur papier.
trek12-the-last-roll = Le dernier lancer
trek12-no-results = Aucun résultat
trek12-no-results-yet = Pas encore de résultat
trek12-expedition-won = { $count ->
        [one] { $names } remporte l’Expédition
       *[other] { $names } remportent l’Expédition ex æquo
    }
trek12-level-on-stars = Égalité aux étoiles ; { $first } points à { $second }
trek12-leading = { $count ->
        [one] { $names } est en tête
       *[other] { $names } sont en tête
    }
trek12-totals-awaited = { $count ->
        [one] Provisoire : en attente du total de { $names }
       *[other] Provisoire : en attente des totaux de { $names }
    }
trek12-score-a-sheet = Compter une fiche
trek12-reopen-sheet = Rouvrir la fiche de { $name }
trek12-total-saved = Enregistré : { $total } pour { $name }.
trek12-enter-for = En attente : saisir le total de
trek12-more-totals-awaited = Provisoire : d’autres totaux sont attendus
trek12-own-places = Sur ce téléphone
trek12-podium-only = Seul le podium est montré à tout le monde.
trek12-all-places = Tout le classement, pour l’hôte seulement
trek12-again-on = Montagne suivante
trek12-spoken-roll = Jaune { $yellow }, rouge { $red }.
trek12-spoken-last-roll = Dernier lancer : jaune { $yellow }, rouge { $red }.
trek12-answered-count = { $answered ->
        [one] { $answered } réponse sur { $count }
       *[other] { $answered } réponses sur { $count }
    }
trek12-all-rolls = Tous les lancers

## The way to the coach

trek12-hint = Conseil
trek12-hint-warning = Avec un conseil, pas de record dans cette partie.
trek12-hint-taken = Vous avez pris un conseil : pas de record dans cette partie.
trek12-practice-note = Entraînement. La première fois, votre score était de { $total }.
trek12-review = Bilan
trek12-review-of = Bilan : { $mountain }
trek12-review-note = Les dés, ou vos choix ?
trek12-other-opponents = Choisir d’autres adversaires
