import os

import pytest

from pipspeak.folder.files import write_atomically, write_private
from pipspeak.folder.settings_file import Settings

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
    Settings(link).save({"volume": 20})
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
        write_atomically(old, b"new", sync=True, keep_mode=True)
    assert list(old.parent.iterdir()) == [old]
    assert old.read_text() == "volume = 10\n"
