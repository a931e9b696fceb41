"""The base: a bare page that posts, and paints the one line that a bare server answers."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

from playwright.sync_api import Page

from benchmarks.taps.timing import Tap

PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1" />
<button>Post</button>
<p></p>
<script>
  const [button, line] = document.querySelectorAll("button, p");
  button.onclick = async () => {
    button.disabled = true;
    line.textContent = await (await fetch("/", { method: "POST" })).text();
    button.disabled = false;
  };
</script>"""
_answers = count(1)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1  # so that the head and the body leave together

    def _answer(self, text: str) -> None:
        self.send_response_only(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self) -> None:
        self._answer(PAGE)

    def do_POST(self) -> None:
        self._answer(f"Answer {next(_answers)}")


def bare_server() -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", 0), _Handler)


def bare_tap(page: Page) -> Tap:
    return Tap(page.locator("button"), taken="button:disabled", answered="p")
