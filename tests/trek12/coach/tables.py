"""Playing at real tables, with the coach or without."""

from tests.phones import ok


def of_seat(phone, method, what, body=None, seat=1, **extra):
    path = f"/trek12/tables/{phone.code}/seats/{seat}/{what}"
    return phone.server.request(method, path, body, token=phone.token, **extra)


def alone(server, name="Ana", **options):
    phone = server.create("trek12", **options).join(name)
    phone.start()
    return phone


def turns_of(view):
    """The seat's play so far, as the coach takes it."""
    turns = view["you"]["own"][0]["sheet"]["turns"]
    return [
        {"yellow": yellow, "red": red} | {key: turn[key] for key in ("operation", "circle", "links")}
        for turn, (yellow, red) in zip(turns, view["state"]["rolls"], strict=False)
    ]


def greedy(view, decision):
    return max(decision["choices"], key=lambda choice: choice["points"])["move"]


def advised(server, effort="quick"):
    def pick(view, decision):
        state = view["state"]
        asked = {"sheet": state["sheet"]["id"], "turns": turns_of(view), "roll": state["rolls"][-1]}
        return ok(server.post("/trek12/advice", asked | {"effort": effort}))["moves"][0]["move"]

    return pick


def play_on(phone, pick=greedy, until=lambda view: False):
    """Plays a table of one to its end, and gives the last view."""
    view = phone.view()
    while view["status"] == "playing" and not until(view):
        decision = max(view["you"]["decisions"], key=lambda each: each["seat"] or 0)
        view = phone.move(pick(view, decision) if decision["kind"] == "write" else None, decision)
    return view


def at_roll(number, ascent=1):
    """For `until`: the seat has this roll to answer."""

    def reached(view):
        roll, expedition = view["you"]["own"][0]["sheet"]["roll"], view["state"]["expedition"]
        writing = any(decision["kind"] == "write" for decision in view["you"]["decisions"])
        return writing and (roll["number"], expedition["ascent"] if expedition else 1) == (number, ascent)

    return reached
