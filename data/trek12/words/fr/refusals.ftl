## Setting a table, and its seats

trek12-expedition-sheets = Une Expédition gravit { $sheets }. Omettez `sheet`.
trek12-no-seats = Quelqu’un doit d’abord prendre une place.
trek12-table-full = Trek 12 se joue à { $most } au plus.
trek12-free-solo = Le Free solo se joue à une seule personne, sur téléphone.
trek12-max-needs-opponent = Max a besoin d’un adversaire. Terminez plutôt la partie.
trek12-game-finished = Cette partie est terminée. On ne peut ajouter que les personnes ayant joué une Ascension Express sur papier.
trek12-other-game = Cette table joue à { $game }, pas à Trek 12.
trek12-not-yours-to-see = Seuls l’hôte et la personne à cette place peuvent voir une fiche en cours de partie.

## Moves

trek12-wrong-move = Un coup `{ $move }` ne répond pas à cette décision : { $prompt }
trek12-code-with-real-dice = Avec un code de dés, c’est l’application qui lance : il ne va pas avec de vrais dés. Choisissez l’un ou l’autre.
trek12-dice-needed = Cette table lance de vrais dés. Indiquez `yellow` et `red`.
trek12-app-rolls = À cette table, l’appli lance les dés. Omettez `yellow` et `red`.
trek12-no-box-left = Le choix « { $operation } » est déjà coché { $boxes } fois. Prenez-en un autre.
trek12-no-such-circle = Les cases de la fiche { $sheet } vont de 1 à { $size }.
trek12-circle-filled = Cette case est déjà remplie. Choisissez-en une vide.
trek12-circle-not-touching = Cette case doit toucher une case déjà remplie.
trek12-choose-links = Ce { $number } peut être relié de plusieurs façons. Choisissez-en une.
trek12-wrong-links = Les liens sont obligatoires et ne vont qu’à des nombres voisins, consécutifs et encore libres.
trek12-no-assist-cards = Les cartes Aide ne se jouent qu’en Expédition.
trek12-extra-link-needs-numbers = Un lien en plus relie deux nombres, pas une grimace ni une case vide.
trek12-linked-anyway = Ces deux cases sont reliées de toute façon, sans carte Aide.

## Corrections

trek12-not-yours-to-correct = Seuls l’hôte et la personne à cette place peuvent corriger une fiche.
trek12-only-host-corrects-roll = Seul l’hôte peut corriger un lancer saisi par quelqu’un d’autre.
trek12-only-host-accepts = Seul l’hôte peut accepter une fiche erronée.
trek12-only-host-enters-record = Seul l’hôte peut saisir un record.
trek12-only-host-closes = Seul l’hôte peut clore une ascension.
trek12-only-expedition-has-cards = Il n’y a de cartes Aide qu’en Expédition.
trek12-only-expedition-has-records = Il n’y a de records qu’en Expédition.
trek12-only-expedition-closes = On ne clôt une ascension qu’en Expédition.
trek12-no-such-ascent = L’ascension { $ascent } n’a pas commencé.
trek12-ascent-not-open = Cette ascension n’est pas en cours.
trek12-no-sheet-on-ascent = La place { $seat } n’a pas de fiche pour cette ascension.
trek12-no-such-turn = { $name } n’a pas inscrit le lancer { $roll }.
trek12-no-such-roll = Le lancer { $roll } n’a pas encore eu lieu.
trek12-app-rolled = C’est l’appli qui a lancé ces dés. Seul un lancer saisi peut être corrigé.
trek12-later-turn-illegal = Votre coup du lancer { $roll } ne serait plus permis. { $reason }
trek12-sheet-unfinished = Les cartes à l’arrivée se comptent après le décompte de la fiche.
trek12-not-of-this-expedition = Cette Expédition gravit { $ids }.

## Paper sheets at a table

trek12-not-on-paper = { $name } joue sur téléphone. Corrigez plutôt un coup.
trek12-rolls-remain = Un résultat sur papier se saisit après le dernier lancer.
trek12-rolls-changed = Un lancer a été corrigé pendant la vérification. Renvoyez la fiche.
trek12-faulty-sheet = Pour une ascension passée, il faut une fiche sans erreur ou un total. { $fault }
trek12-nothing-to-accept = { $name } n’a aucune fiche erronée en attente.
trek12-later-turn-of-illegal = Le coup joué ensuite par { $name } au lancer { $roll } ne serait plus permis. { $reason }
trek12-only-host-sees-register = Seul l’hôte peut voir où en est tout le monde.
trek12-line-too-long = Un chemin de { $circles } cases rapporte plus que tous les chemins saisis.
trek12-zone-too-large = Une zone de { $circles } cases rapporte plus que toutes les zones saisies.
