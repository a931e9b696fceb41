## The phone that asks

table-hello-again = Vous revoilà, { $name }
table-host-is-asked = L’hôte doit confirmer sur son téléphone que la place est à vous.
table-asked-to-host = Vous avez demandé le rôle d’hôte
table-laptop-is-asked = L’ordinateur et le téléphone de l’hôte demandent s’il faut accepter.
table-if-host-gone = Si le téléphone de l’hôte n’est plus là, acceptez sur l’ordinateur, dans la page qu’ouvre le lien du propriétaire.
table-are-you = Êtes-vous { $name } ?
table-name-seated = Ce nom a déjà une place. Si vous êtes quelqu’un d’autre, un numéro sera ajouté au vôtre.
table-someone-else = Je suis quelqu’un d’autre

## The host or the owner, who answers

table-asks-seat = Un téléphone demande la place de { $name }.
table-asks-host = Un téléphone demande le rôle d’hôte.
table-asks-both = Un téléphone dit être { $name } et demande le rôle d’hôte.
table-asks-own = Cet appareil a demandé la place de { $name }.
table-give-seat = Donner la place
table-give-host = Lui donner le rôle
table-give-both = Donner les deux
table-decline = Refuser
