"""A killed browser, a second tab, and storage that is full or blocked."""

import random
import sqlite3
from contextlib import closing

from companion_api.storage.database import FILE_NAME
from tests.browser.hiking import play, short_hike
from tests.phones import ok, refused
from tests.pocket.host import NAME
from tests.pocket.phone import START_MS

SPY = """() => {
    const handle = FileSystemSyncAccessHandle.prototype;
    self.calls = [];
    for (const [owner, name] of [[handle, "write"], [handle, "flush"], [self, "postMessage"]]) {
        const real = owner[name];
        owner[name] = function (...given) {
            if (calls.at(-1) !== name) calls.push(name);
            return real.apply(this, given);
        };
    }
}"""
# Renames a seat again and again, and says which have been acknowledged.
RENAME = """async ([code, token]) => {
    const { call } = await import(new URL("web/core/api.js", location.href));
    (async () => {
        for (let number = 1; ; number++) {
            const options = { token, body: { name: `N${number}` }, key: `n${number}` };
            await call("POST", `/tables/${code}/seats/1/name`, options);
            console.info(`acknowledged ${number}`);
        }
    })();
}"""


def test_a_killed_browser_loses_no_acknowledged_move_and_doubles_none(pocket):
    phone, rng = pocket().open("/").ready(), random.Random(1)
    phone.tap("PARKS: Solo", "Start hiking")
    ana = phone.api
    phone.page.workers[0].evaluate(SPY)
    decision = ana.decisions()[0]
    phone.page.workers[0].evaluate("calls.length = 0")
    ana.move(decision=decision)
    assert phone.page.workers[0].evaluate("calls") == ["write", "flush", "postMessage"]
    left = ana.view()
    phone.kill()

    # The seat is kept too, though the browser had no time to write its localStorage.
    phone.restart(f"/t/{ana.code}").ready()
    assert phone.api.view() == left
    decision = ana.decisions()[0]
    play(phone, decision, short_hike(decision, rng) if decision["kind"] == "hike" else decision["choices"][0])

    start, heard = ana.view()["version"], []
    phone.page.on("console", lambda it: it.text.startswith("acknowledged") and heard.append(it.text))
    with phone.page.expect_console_message(lambda it: it.text == "acknowledged 12"):
        phone.page.evaluate(RENAME, [ana.code, ana.token])
    phone.kill()
    phone.restart().ready()
    stored = ana.view()["version"] - start
    assert stored >= len(heard) >= 12
    # The last that was stored may not have been answered, so it is sent again.
    again = ok(ana.post("/seats/1/name", {"name": f"N{stored}"}, key=f"n{stored}"))
    assert (again["seats"][0]["name"], ana.view()["version"]) == (f"N{stored}", start + stored)


def test_a_second_tab_says_where_the_app_is_open_and_can_take_over(pocket):
    phone = pocket().open("/").ready()
    ana = phone.site.create("parks").join("Ana")
    started = ana.start()
    first, phone.page = phone.page, phone.context.new_page()
    phone.open("/").sees("open in another tab")
    phone.page.keyboard.press("Escape")
    phone.look("pocket-second-tab", words=False)
    assert phone.page.workers == []
    phone.tap("Use it here")
    first.get_by_text("open in another tab").wait_for()
    assert phone.ready().site.get(f"/tables/{ana.code}", token=ana.token).json == started
    moved = ana.move()

    phone.page.close()
    phone.page = first
    assert phone.ready().page.locator("dialog").count() == 0
    assert ana.view() == moved


def test_full_storage_refuses_a_move_in_plain_words_and_keeps_the_games_whole(pocket):
    phone = pocket().open("/").ready()
    ana = phone.site.create("parks").join("Ana")
    ana.start()
    phone.become(ana)
    browser, origin = phone.context.new_cdp_session(phone.page), {"origin": f"http://{NAME}"}
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    # An open file has some room set aside already.
    for _ in range(200):
        left = ana.view()
        if (answer := ana.post("/seats/1/name", {"name": f"N{left['version']}"})).status_code != 200:
            break
    assert "storage is full" in refused(answer, 503, "disk-full")
    decision = ana.decisions()[0]
    play(phone, decision, short_hike(decision, random.Random(1)))
    phone.sees("This phone’s storage is full, so that was not saved")
    assert ana.view() == left

    phone.page.reload()
    assert phone.ready().api.view() == left
    browser.send("Storage.overrideQuotaForOrigin", origin)
    assert ana.move()["version"] == left["version"] + 1


def test_blocked_storage_says_so(pocket):
    phone = pocket(locale="fr")
    phone.context.add_init_script(
        "navigator.locks.request = () => Promise.reject(new DOMException('', 'SecurityError'));"
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    phone.open("/").sees("Ce navigateur empêche l’application d’enregistrer des parties")


def test_a_newer_versions_games_are_left_untouched(pocket, server):
    server.create("parks").join("Ana")
    server.close()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        database.execute("UPDATE _sqlite_migrations SET name = 'from_the_future' WHERE rowid = 1")
    phone = pocket().store((server.data / FILE_NAME).read_bytes()).open("/")
    phone.page.get_by_text("stored by a newer version, and are untouched").wait_for(timeout=START_MS)
