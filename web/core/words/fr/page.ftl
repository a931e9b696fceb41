list-more = { $count } autres
no-answer = La table est injoignable. Vérifiez le Wi-Fi et que l’ordinateur n’est pas en veille, ou scannez à nouveau son code.
unloaded = Cette partie de la page n’a pas pu être chargée.
one-phone = Pour jouer sur plusieurs téléphones, lancez Table Companion sur un ordinateur.
try-again = Réessayer
unseated = Ce téléphone n’a plus de place à cette table.

## Words that any screen may use

back = Retour
cancel = Annuler
close = Fermer
delete = Supprimer
done = Terminé
home = Accueil
name = Nom
next = Suivant
save = Enregistrer
total = Total
no = Non
player-number = Joueur { $number }

## The frame and its controls

before = Précédent
minus = Moins
title-your-turn = À vous · { $title }
language = Langue
language-of-phone = Langue de cet appareil
language-translated = Les traductions sont faites par un modèle d’IA, et leurs termes peuvent différer de ceux de votre boîte.
language-offline = Ce téléphone est hors ligne : la langue reste la même.
