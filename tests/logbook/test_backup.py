"""`table-companion backup` and `owner-link`."""

import shutil
import subprocess
import threading

import pytest

from companion_api.server.command import main
from companion_api.storage.database import FILE_NAME
from tests.phones import Phone, Server, ok
from tests.processes import COMMAND, ROOT


def test_a_backup_made_during_play_is_restored_and_played_on(process, tmp_path):
    host, ana = process.started("trek12", ["Ana"])
    versions, stop = [host.move()["version"]], threading.Event()

    def keep_playing():
        while not stop.is_set():
            versions.append(ana.move()["version"])
            versions.append(ana.undo()["version"])

    player = threading.Thread(target=keep_playing)
    player.start()
    try:
        command = [*COMMAND, "backup", str(tmp_path / "copy"), "--data", str(process.data)]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60, check=True)
    finally:
        stop.set()
        player.join()
    assert "Backed up 1 game" in done.stdout
    assert [path.name for path in tmp_path.glob("copy*")] == ["copy"]

    (tmp_path / "restored").mkdir()
    shutil.copy(tmp_path / "copy", tmp_path / "restored" / FILE_NAME)
    restored = Server(tmp_path / "restored")
    try:
        log = ok(restored.get(f"/tables/{host.code}/log"))["entries"]
        assert versions[0] < len(log) <= versions[-1]
        assert log[:-1] == ok(host.request("GET", "/log"))["entries"][: len(log) - 1]
        assert Phone(restored, host.code, host.token).move()["version"] == len(log) + 1
        assert restored.owner_token == process.owner_token
    finally:
        restored.close()


def test_a_backup_overwrites_nothing(server, tmp_path):
    (tmp_path / "copy").write_text("precious")
    with pytest.raises(SystemExit, match="already exists"):
        main(["--data", str(server.data), "backup", str(tmp_path / "copy")])
    assert (tmp_path / "copy").read_text() == "precious"
    with pytest.raises(SystemExit, match="cannot be written"):
        main(["--data", str(server.data), "backup", str(tmp_path / "nowhere" / "copy")])


def test_a_folder_with_no_database_is_refused_and_left_empty(tmp_path):
    for task in (["backup", str(tmp_path / "copy")], ["owner-link"]):
        with pytest.raises(SystemExit, match="no database"):
            main([*task, "--data", str(tmp_path)])
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_database_leaves_no_backup(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    with pytest.raises(SystemExit, match="No backup was made"):
        main(["backup", str(tmp_path / "copy"), "--data", str(tmp_path)])
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


def test_the_owner_link_is_printed_without_serving(server, capsys):
    main(["owner-link", "--data", str(server.data), "--public-url", "https://games.example/"])
    assert capsys.readouterr().out == f"https://games.example/logbook#owner={server.owner_token}\n"
