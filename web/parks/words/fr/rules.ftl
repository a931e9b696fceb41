### The rules in our own words. Each line of a text is a paragraph.
### `-search` lists other words that a player might type to find the rule.

parks-rule-trail-title = Le parcours et les saisons
parks-rule-trail-search = mise en place, installation, début, tuiles, mélanger, joueurs, manches, premier joueur
parks-rule-trail-text =
    Une partie compte quatre saisons. Le premier parcours mélange les lieux de base et un lieu avancé ; la Cascade ne sert qu’à 4 ou 5 joueurs. Chaque saison suivante ajoute un lieu avancé, et on mélange de nouveau. Le départ et la fin du parcours ne sont pas des lieux.
    Chacun commence avec deux randonneurs, un feu de camp allumé, une gourde et une carte Année secrète, choisie parmi deux (pour une première partie, distribuez-en une seule). Le premier joueur a le jeton Premier randonneur, et le dernier l’appareil photo.

parks-rule-weather-title = La météo
parks-rule-weather-search = motif, temps, eau
parks-rule-weather-text = Chaque carte Saison montre un motif de soleil et de pluie. Posez un jeton par lieu à partir du deuxième, en répétant le motif au besoin. Le premier randonneur qui s’y arrête prend le jeton, et peut s’en servir pour payer l’action du lieu.
parks-rule-weather-rulings = À la fin d’une saison, la météo que personne n’a prise retourne à la réserve, tout comme les jetons restés sur les parcs. Si la réserve s’épuise, les derniers lieux restent sans météo.
parks-rule-weather-caption = Le motif soleil, pluie, soleil sur six lieux. Le premier lieu ne reçoit rien.

parks-rule-turn-title = Un tour
parks-rule-turn-search = limite de jetons, maximum, ressources, défausser, déplacement, avancer, reculer, ordre, dernier randonneur
parks-rule-turn-text =
    Qui détient le jeton Premier randonneur ouvre la saison. On joue dans le sens horaire, en sautant ceux dont les deux randonneurs sont arrivés.
    Avancez un randonneur aussi loin que vous voulez. Prenez la météo du lieu, puis faites toute son action. Si vous ne pouvez pas la payer, ou si ses jetons manquent dans la réserve, vous ne pouvez pas vous y arrêter. Finissez le tour avec 12 jetons au plus.
    Quand il ne reste qu’un seul randonneur sur le parcours, il doit gagner la fin du parcours à son prochain tour, sans pouvoir utiliser la tente.
parks-rule-turn-rulings =
    Les animaux comptent dans les 12. La pluie posée sur les gourdes et les photos ne comptent pas.
    Le bonus d’une saison ou d’une gourde donne autant que la réserve le permet.

parks-rule-campfire-title = Le feu de camp
parks-rule-campfire-search = occupé, occupée, bloqué, partager, même case, rallumer
parks-rule-campfire-text = Pour vous arrêter sur un lieu où se trouve un randonneur, même le vôtre, ou un ranger, éteignez votre feu de camp. Tant qu’il est éteint, c’est impossible. Il se rallume quand un de vos randonneurs atteint la fin du parcours.

parks-rule-wildlife-title = Les jetons Animal
parks-rule-wildlife-search = joker, faune, animaux
parks-rule-wildlife-text = Un animal remplace n’importe quel jeton pour payer un parc, une photo, un équipement ou la Rivière. Il ne remplit jamais une gourde.

parks-rule-canteens-title = Les gourdes
parks-rule-canteens-search = eau, remplir
parks-rule-canteens-text = Seule la pluie gagnée pendant ce tour peut remplir une gourde, même une gourde que vous venez de piocher. Son effet s’applique aussitôt, à tout moment du tour, et vous pouvez en remplir plusieurs. La pluie y reste jusqu’à la fin de la saison.
parks-rule-canteens-rulings =
    Quand vous payez en pluie, la plus ancienne part en premier.
    Si la pioche de gourdes est vide, on ne peut plus en piocher.

parks-rule-photos-title = Les photos et l’appareil photo
parks-rule-photos-search = photographier, caméra
parks-rule-photos-text = Une photo vaut 1 point. Elle coûte 2 jetons au choix, ou 1 si vous avez l’appareil photo. Seule une photo prise par l’action du Panorama vous donne l’appareil.
parks-rule-photos-rulings =
    Copier le Panorama depuis la Rivière donne aussi l’appareil photo. L’appareil réduit aussi le prix d’une photo prise avec l’objectif grand angle.
    Les photos ne s’épuisent jamais.

parks-rule-trail-end-title = La fin du parcours
parks-rule-trail-end-search = arrivée, passer, réduction
parks-rule-trail-end-text =
    Un randonneur qui arrive rallume votre feu de camp, puis fait une seule chose : réserver un parc, acheter un équipement ou visiter un parc.
    Le premier randonneur de la saison à réserver ici prend le jeton Premier randonneur. Le premier à acheter un équipement ici paie 1 soleil de moins ; à 4 ou 5 joueurs, ce sont les deux premiers.
parks-rule-trail-end-rulings = Qui ne peut faire aucune des trois passe.

parks-rule-marker-title = Le jeton Premier randonneur
parks-rule-marker-search = premier joueur, marqueur
parks-rule-marker-text = Qui le détient ouvre la saison suivante, et il vaut 1 point à la fin. Il revient au premier randonneur de la saison qui réserve un parc à la fin du parcours.

parks-rule-parks-title = Les parcs
parks-rule-parks-search = acheter, coût, réservation
parks-rule-parks-text =
    Trois parcs sont face visible, et celui qu’on prend est remplacé. Pour en visiter un, ou un parc que vous avez réservé, payez les jetons qu’il montre. Seuls les parcs visités rapportent des points.
    Vous pouvez réserver un parc visible ou le premier de la pioche. Vous pourrez le visiter dès votre prochain tour, et il ne vous coûte rien si vous ne le visitez jamais.
parks-rule-parks-rulings = Vous pouvez garder autant de parcs réservés que vous voulez.

parks-rule-gear-title = L’équipement
parks-rule-gear-search = matériel, cumuler, acheter
parks-rule-gear-text =
    Un équipement se paie en soleil et dure toute la partie. Les effets se cumulent, même ceux de cartes identiques, mais aucun prix ne descend sous zéro.
    Les réductions s’appliquent d’abord, et seulement aux symboles imprimés sur un parc : une réduction de soleil ne diminue pas le soleil payé à la place de forêts.
parks-rule-gear-rulings = Lors d’une visite à un lieu, une seule carte peut remplacer ses jetons habituels.

parks-rule-season-end-title = La fin d’une saison
parks-rule-season-end-search = manche, rangement, nettoyage
parks-rule-season-end-text = Qui a l’appareil photo peut prendre une photo pour 1 jeton, après la quatrième saison aussi. Puis les gourdes sont vidées dans la réserve, et les randonneurs retournent au départ.

parks-rule-scoring-title = Le décompte
parks-rule-scoring-search = score, points, gagner, gagnant, vainqueur, victoire, égalité, départager, fin de partie, objectif
parks-rule-scoring-text =
    Additionnez vos parcs visités, 1 par photo, le bonus de votre carte Année et 1 pour le jeton Premier randonneur. En cas d’égalité, celui qui a visité le plus de parcs l’emporte ; sinon, la place est partagée.
    Une carte Année rapporte 2 ou 3, jamais les deux. Elle ne compte que les parcs visités, d’après ce qui y est imprimé, et l’équipement d’après son coût imprimé.
    Les valeurs des cartes de l’application viennent de transcriptions publiques, pas des cartes. Si la vôtre diffère, c’est elle qui a raison : corrigez-la depuis le menu dans une partie en suivi complet, ou comptez le parc par ses points.

parks-rule-rangers-title = Solo : les rangers
parks-rule-rangers-search = seul, solitaire, automa, classement
parks-rule-rangers-text =
    Vous commencez avec le jeton Premier randonneur et l’appareil photo, sans équipement visible. Après chacun de vos tours, retournez la première carte Équipement sur la pile de son coût. Un ranger avance d’autant de positions : celui de tête si votre randonneur de tête est strictement devant les deux, sinon celui de queue.
    Un ranger qui s’arrêterait sur le lieu d’un randonneur continue jusqu’à la prochaine position sans randonneur. Les rangers peuvent partager un lieu, et s’arrêtent au plus tard à la fin du parcours.
    Un ranger qui atteint la fin du parcours agit selon le coût de la carte, sauf si l’autre est déjà arrivé par le même coût. 1 : défaussez le parc de gauche, et les rangers prennent le jeton Premier randonneur, que vous ne pouvez pas reprendre cette saison ; si vous l’avez déjà gagné en réservant, c’est la réservation à la fin du parcours qui ferme. 2 : défaussez le parc du milieu, et l’appareil photo retourne à la réserve. 3 : défaussez le parc de droite, et remélangez la pile de coût 3 dans la pioche. L’emplacement d’un parc défaussé reste vide pour la saison, et le jeton qui s’y trouve retourne à la réserve.
    Vous n’avez pas de réduction sur l’équipement à la fin du parcours, et chaque randonneur qui arrive rallume votre feu de camp. Quand vos deux randonneurs sont arrivés, les rangers suivent sans agir. Quand les deux rangers sont arrivés, vos randonneurs suivent, et vous faites une seule action de fin de parcours.
    Les titres correspondent à moins de 20, de 20 à 24, de 25 à 29, et 30 ou plus. Leurs noms sont les nôtres.
parks-rule-rangers-rulings =
    Un randonneur à la fin du parcours compte comme étant devant les rangers encore en route. Une table peut choisir de ne compter que les randonneurs en route.
    Les rangers qui détiennent le jeton ouvrent la saison. Une table peut choisir que le joueur commence toujours.
    En solo, le dernier randonneur n’est pas pressé d’arriver.
    Seule la carte du dessus d’une pile peut être achetée, ce qui découvre la suivante. Une pioche d’équipement vide est refaite avec les cartes recouvertes des piles.
    La lampe torche et la saison du vent réduisent toujours le prix de l’équipement.

parks-rule-tracker-title = Solo : la carte de suivi
parks-rule-tracker-search = piste, ligne
parks-rule-tracker-text = La météo du lieu où un ranger s’arrête va sur la carte de suivi. Le troisième soleil, ou la troisième pluie, déclenche cette ligne de la carte Événement visible, et ces trois jetons retournent à la réserve. L’autre ligne reste en place.
parks-rule-tracker-rulings = La carte de suivi garde ses jetons d’une saison à l’autre.

parks-rule-events-title = Solo : les événements
parks-rule-events-search = ranger actif, déclencher
parks-rule-events-text =
    L’application ne connaît pas le texte des cartes Événement. Elle indique la ligne déclenchée et le ranger actif (celui qui a pris le troisième jeton) : lisez la vraie carte, et saisissez ce qu’elle a changé. Glissez ensuite la carte sous sa pioche, et révélez la suivante.
    Un randonneur qu’un événement déplace sur un lieu n’y fait aucune action.
parks-rule-events-rulings = Un randonneur qu’un événement amène à la fin du parcours y arrive normalement. Un ranger ainsi amené agit selon la dernière carte retournée. Après chaque événement et chaque correction, l’application vérifie de nouveau si la saison est finie.

parks-rules-sites = Tous les lieux
parks-rules-seasons = Toutes les cartes Saison
parks-rules-gear = Tous les équipements
parks-rules-canteens = Toutes les gourdes
parks-rules-years = Toutes les cartes Année
parks-rules-site = Lieu : { $name }
parks-rules-site-gives = { $gives }.
parks-rules-lodge = Vous pouvez échanger un jeton contre un jeton identique.
parks-rules-lookout = Il n’y a ici ni jeton Premier randonneur ni réduction sur l’équipement.
parks-rules-river = Vous faites l’action de ce lieu, mais ce n’est pas une visite : vous ne profitez ni de sa météo ni de l’équipement qui lui est lié. L’effet de la saison s’applique.
parks-rules-river-ranger = Un lieu où ne se trouve qu’un ranger ne peut pas être copié.
parks-rules-weather = Sa météo : { $pattern }.
parks-rules-weather-sun = soleil
parks-rules-weather-water = pluie
parks-rules-on-parks = Le jeton arrive à temps pour payer, ou pour remplir une gourde. Les parcs révélés plus tard n’en reçoivent pas.
parks-rules-on-canteen = Une fois par tour, et pas pour la gourde de départ.
parks-rules-on-gain = Toute façon de le gagner compte, y compris le Refuge, la Rivière et les gourdes. Le bonus arrive aussitôt.
parks-rules-gear-cost = Un équipement de coût { $cost }, en soleil.
parks-rules-canteen = Gourde : { $effect }
parks-rules-canteen-fill = Elle agit quand vous la remplissez.
