"""The coach in flight mode, with its weights from the pocket's own files."""

from tests.browser.coaching import review_and_try_again, take_a_hint
from tests.phones import ok
from tests.trek12.coach.tables import turns_of


def test_a_hint_and_a_review_with_a_retry_work_offline_and_agree_with_a_server(pocket, server):
    phone = pocket().open("/").ready()
    take_a_hint(phone, lambda name: phone.look(f"pocket-{name}", words=False))
    review_and_try_again(phone, lambda name: phone.look(f"pocket-{name}", words=False))
    asked = {"sheet": "dunai", "turns": turns_of(phone.api.view())}
    assert ok(phone.site.post("/trek12/reviews", asked)) == ok(server.post("/trek12/reviews", asked))
