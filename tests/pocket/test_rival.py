from tests.browser.racing import climb_today, race_the_rival


def test_a_game_against_the_rival_across_a_restart(pocket):
    phone = pocket().open("/").ready()

    def restart():
        phone.restart(f"/t/{phone.code}").ready()

    race_the_rival(phone, lambda name: phone.look(f"pocket-{name}", words=False), restart)


def test_todays_climb_and_its_line_on_the_clipboard(pocket):
    phone = pocket(permissions=["clipboard-read", "clipboard-write"]).open("/").ready()
    shared = climb_today(phone, lambda name: phone.look(f"pocket-{name}", words=False))
    phone.tap("Copy")
    phone.sees("Copied.")
    assert phone.page.evaluate("navigator.clipboard.readText()") == shared
