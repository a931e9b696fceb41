home-motto = Vous jouez. L’appli compte.
home-code = Code de table
home-join = Rejoindre
home-more = Plus
home-rules = Règles
home-logbook = Carnet
home-api = API
home-unofficial = Non officiel, et ne remplace pas les boîtes de jeu.

## A game's tile

home-way-solo = Solo
home-way-together = Ensemble
home-way-score = Décompte
home-game-way = { $game } : { $way }

## This phone's tables

home-your-tables = Vos tables
home-status-lobby = Pas commencée
home-status-playing = En cours
home-status-finished = Terminée
home-all-tables = Voir les { $count }
home-forget = Oublier
home-forget-table = Oublier la table { $code }
home-forget-question = Oublier la table { $code } ?
home-forget-note = Seul ce téléphone l’oublie. La partie et votre place restent. Pour revenir, scannez le code et dites qui vous êtes.
