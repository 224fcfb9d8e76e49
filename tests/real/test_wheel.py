import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from pipspeak.narration.message import Cue

ROOT = Path(__file__).parents[2]
FIND_FILES = """
from pipspeak.narration.message import Cue
from pipspeak.output.cue_files import cue_path
print(*(cue_path(cue) for cue in Cue if cue_path(cue).exists()), sep="\\n")
"""
MAKE_CLUB = """
import os
from pipspeak.club.database import Database, read_url
Database(read_url(f"sqlite:///{os.environ['PIPSPEAK_HOME']}/club.sqlite")).upgrade()
"""


def test_the_wheel_is_pure_and_finds_its_sounds_and_languages_from_another_folder(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    assert wheel.endswith("py3-none-any.whl")
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)

    def python(*arguments):
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(site)},
            input="",
            capture_output=True,
            encoding="utf-8",
            check=True,
        ).stdout

    sounds = [Path(line) for line in python("-X", "utf8", "-c", FIND_FILES).splitlines()]
    assert [path.is_relative_to(site) for path in sounds] == [True] * len(Cue)
    assert "دستِ شما" in python("-m", "pipspeak", "play", "--no-sound", "--lang", "fa")
    python("-c", MAKE_CLUB)
    assert python("-m", "pipspeak", "club", "close") == "Sign-ups are closed.\n"
    source = ROOT / "src"
    data = [path for path in source.rglob("*.*") if path.suffix in (".ftl", ".html", ".js", ".css")]
    assert [path for path in data if not (site / path.relative_to(source)).exists()] == []
