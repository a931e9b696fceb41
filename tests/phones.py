"""Phones that call the API, for tests."""

from companion_api.api.app import create_app, services
from companion_api.api.context import DEFER
from companion_api.api.site import Site

ADDRESSES = ["http://192.168.1.20:8612", "http://10.8.0.2:8612"]


class Server:
    def __init__(self, data, **options):
        self.data, self.options = data, options
        self._open()

    def _open(self):
        self.app = create_app(self.data, Site(lambda: ADDRESSES), **self.options)
        self.room = services(self.app).room
        self.client = self.app.test_client()
        self.owner_token = self.room.owner_token
        # Work for after an answer is done before the next request, so that no test races a thread.
        self.deferred, self.deferring = [], False
        self.client.environ_base[DEFER] = self.deferred.append

    def do_deferred(self):
        while self.deferred:
            list(self.deferred.pop())

    def close(self):
        self.room.database.close()

    def restart(self):
        self.close()
        self._open()

    def request(self, method, path, body=None, token=None, key=None, **extra):
        headers = {"Authorization": token and f"Bearer {token}", "Idempotency-Key": key}
        headers = {name: value for name, value in headers.items() if value} | extra.pop("headers", {})
        sent = {} if body is None else {"json": body}
        return self._send(method, f"/api/v1{path}", headers=headers, **sent, **extra)

    def _send(self, method, path, **request):
        response = self.client.open(path, method=method, **request)
        if not self.deferring:
            self.do_deferred()
        return response

    def get(self, path, **extra):
        return self.request("GET", path, **extra)

    def post(self, path, body=None, **extra):
        return self.request("POST", path, body, **extra)

    def create(self, game, **options):
        """The host's phone, with no seat yet."""
        view = ok(self.post("/tables", {"game": game, "options": options}), 201)
        return Phone(self, view["code"], view["token"])

    def started(self, game, names, **options):
        """The host's phone, which has no seat, and then a phone for each name."""
        host = self.create(game, **options)
        phones = [host.other().join(name) for name in names]
        host.start()
        return host, *phones


class Phone:
    def __init__(self, server, code, token=None):
        self.server, self.code, self.token = server, code, token

    def other(self):
        return Phone(self.server, self.code)

    def request(self, method, path="", body=None, **extra):
        return self.server.request(method, f"/tables/{self.code}{path}", body, token=self.token, **extra)

    def post(self, path, body=None, **extra):
        return self.request("POST", path, body, **extra)

    def view(self):
        return ok(self.request("GET"))

    def lines(self):
        return [line for entry in ok(self.request("GET", "/log"))["entries"] for line in entry["lines"]]

    def join(self, name, **extra):
        self.token = ok(self.post("/seats", {"name": name, **extra}), 201)["token"]
        return self

    def start(self):
        return ok(self.post("/start"))

    def own(self):
        return self.view()["you"]["own"][0]

    def decisions(self):
        return self.view()["you"]["decisions"]

    def try_move(self, move, decision=None, **extra):
        return self.post(
            "/moves", {"decision": (decision or self.decisions()[0])["id"], "move": move}, **extra
        )

    def move(self, move=None, decision=None):
        """Plays `move`, or the first choice."""
        decision = decision or self.decisions()[0]
        return ok(self.try_move(move or decision["choices"][0]["move"], decision))

    def try_correct(self, **correction):
        return self.post("/corrections", {"correction": correction})

    def correct(self, **correction):
        return ok(self.try_correct(**correction))

    def undo(self):
        return ok(self.post("/undo", {"entry": self.view()["you"]["undo"][0]["entry"]}))


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json


def refused(response, status, rule):
    """Checks the problem, and gives its detail."""
    assert (response.status_code, response.json.get("type")) == (status, f"/problems/{rule}"), response.text
    assert response.content_type == "application/problem+json"
    return response.json["detail"]
