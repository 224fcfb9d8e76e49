import os

import pytest

from pipspeak.folder.files import write_atomically, write_private
from pipspeak.folder.store import Folder
from pipspeak.session.tasks import run_now

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and links")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "files" / "old"
    path.parent.mkdir()
    path.write_text("volume = 10\n")
    path.chmod(0o644)
    return path


@posix_only
def test_saved_settings_keep_their_link_and_their_mode(old):
    link = old.with_name("settings.toml")
    link.symlink_to(old)
    run_now(Folder(link.parent).change_settings({"volume": 20}, None))
    assert link.is_symlink()
    assert (old.read_text(), old.stat().st_mode & 0o777) == ("volume = 20\n", 0o644)


@posix_only
def test_a_private_file_is_private_whatever_it_replaces(old):
    write_private(old, {})
    assert (old.read_text(), old.stat().st_mode & 0o777) == ("{}\n", 0o600)


def test_a_failed_write_leaves_the_old_file_and_no_draft(old, monkeypatch):
    def full_disk(_handle):
        raise OSError("full")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="full"):
        write_atomically(old, b"new", sync=True)
    assert list(old.parent.iterdir()) == [old]
    assert old.read_text() == "volume = 10\n"


def test_a_fault_is_logged_even_if_it_names_a_file_that_is_not_unicode(tmp_path):
    Folder(tmp_path).log_fault(ValueError("caf\udce9"))
    assert "caf\\udce9" in (tmp_path / "fault.log").read_text()
    (tmp_path / "fault.log").unlink()
