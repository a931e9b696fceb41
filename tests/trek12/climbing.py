"""Short ways to play Trek 12 through the API."""

from tests.phones import ok


def solo(server, **options):
    """One phone that is the host and has seat 1, at a started table with real dice."""
    ana = server.create("trek12", **{"dice": "table"} | options).join("Ana")
    ana.start()
    if options.get("mode") == "expedition":
        hold_cards(ana, 0)
    return ana


def due(phone, kind):
    return next(decision for decision in phone.decisions() if decision["kind"] == kind)


def kinds(phone):
    return [decision["kind"] for decision in phone.decisions()]


def roll(phone, *dice):
    return phone.move(
        {"type": "roll", **dict(zip(("yellow", "red"), dice, strict=False))}, due(phone, "roll")
    )


def roll_out(host):
    view = host.view()
    while rolls := [it for it in view["you"]["decisions"] if it["kind"] == "roll"]:
        view = host.move(decision=rolls[0])
    return view


def try_write(phone, operation, circle, **more):
    move = {"type": "write", "operation": operation, "circle": circle, **more}
    return phone.try_move(move, due(phone, "write"))


def write(phone, operation, circle, **more):
    return ok(try_write(phone, operation, circle, **more))


def turn(phone, dice, operation, circle, **more):
    roll(phone, *dice)
    return write(phone, operation, circle, **more)


def catch_up(phone, leave=0):
    """Takes the first choice for each roll that is waiting, but for the last `leave`."""
    view = phone.view()
    rolls = len(view["state"]["rolls"]) - leave
    while waiting := [it for it in view["you"]["decisions"] if it["kind"] in ("write", "link_max")]:
        if leave and len(view["you"]["own"][0]["sheet"]["turns"]) == rolls:
            break
        view = phone.move(decision=waiting[0])
    return view


def hold_cards(phone, count):
    return phone.move({"type": "cards", "count": count})


def enter_total(phone, total):
    return phone.move({"type": "total", "total": total}, due(phone, "total"))


def sheet(phone):
    return phone.own()["sheet"]


def filled(drawn):
    return {circle: it for circle, it in enumerate(drawn["drawing"]["numbers"], 1) if it is not None}


def links(drawn):
    return drawn["drawing"]["links"]


def places(view):
    return [(result["name"], result["rank"], result["total"]) for result in view["results"]]
