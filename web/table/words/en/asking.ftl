## The phone that asks

table-hello-again = Hello again, { $name }
table-host-is-asked = The host’s phone is asking whether to give you the seat.
table-asked-to-host = You have asked to be the host
table-laptop-is-asked = The laptop and the host’s phone are asking whether to agree.
table-if-host-gone = If the host’s phone is gone, agree on the laptop, in the page that its owner’s link opens.
table-are-you = Are you { $name }?
table-name-seated = That name already has a seat. If you are someone else, a number is put after yours.
table-someone-else = I am someone else

## The host or the owner, who answers

table-asks-seat = A phone says that it is { $name }.
table-asks-host = A phone asks to be the host.
table-asks-both = A phone says that it is { $name }, and asks to be the host.
table-asks-own = This device has asked for { $name }’s seat.
table-give-seat = Give the seat
table-give-host = Make it the host
table-give-both = Give both
table-decline = Decline
