import hashlib
from pathlib import Path

ROOT = Path(__file__).parents[2]
# The JavaScript and CSS of that commit, written down because a clone may have no history.
RECORD = Path(__file__).with_name("files-at-77fe4ae.txt").read_text(encoding="utf-8")
EXEMPT = (ROOT / ".lint-exempt").read_text(encoding="utf-8").splitlines()


def test_the_record_of_the_old_files_never_changes():
    assert hashlib.sha256(RECORD.encode()).hexdigest()[:16] == "6b36192712468c6d"


def test_the_list_of_exempt_files_only_shrinks():
    assert set(EXEMPT) - set(RECORD.splitlines()) == set()


def test_a_file_that_is_gone_is_taken_off_the_list():
    assert [name for name in EXEMPT if not (ROOT / name).is_file()] == []
