import doctest
import re
from pathlib import Path

import pytest

import pipspeak.bots
import pipspeak.engine
from pipspeak.cli.flags import MENU, SUBCOMMANDS
from pipspeak.cli.launch import Launch
from pipspeak.controls.settings import SETTINGS
from pipspeak.engine.rules import OPTIONS, PRESETS
from tests.docs.key_table import PAGE, page_with_fresh_table
from tests.support.commands import heard

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def block(name, language):
    return re.search(rf"```{language}\n(.*?)```", text_of(name), re.DOTALL)[1]


def undocumented(names, text):
    """A name must fill a span of code, but for the arguments that follow it."""
    spans = re.findall(r"`([^`\n]+)`", text)
    return [name for name in names if not any(re.match(rf"{name}($|[ (])", s) for s in spans)]


def test_the_library_examples_run():
    page = str(ROOT / "docs" / "library.md")
    failed, tried = doctest.testfile(page, False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_readme_transcript_is_a_real_game():
    shown = block("README.md", "text").splitlines()
    assert heard("play", "--seed", 3, keys="cf\r")[: len(shown)] == shown


def test_the_settings_example_is_read_without_a_problem(home):
    home.mkdir()
    (home / "settings.toml").write_text(block("docs/settings.md", "toml"), "utf-8")
    assert (Launch().settings.problems, Launch().preferences["lang"]) == ([], "fa")


def test_the_key_table_follows_the_declarations():
    assert PAGE.read_text("utf-8") == page_with_fresh_table()


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("library", [*pipspeak.engine.__all__, *pipspeak.bots.__all__]),
        ("rules", [*OPTIONS, *PRESETS]),
        ("settings", SETTINGS),
        ("commands", [f"pipspeak {name}" for name in SUBCOMMANDS if name != MENU]),
    ],
)
def test_the_public_surface_is_documented(page, names):
    assert undocumented(names, text_of(f"docs/{page}.md")) == []


def test_a_longer_name_does_not_document_a_shorter_one():
    text = "`Played`, `team_out`, `pipspeak replay FILE`, and `Tile`s"
    names = ["Play", "Played", "team", "pipspeak re", "pipspeak replay", "Tile", "s"]
    assert undocumented(names, text) == ["Play", "team", "pipspeak re", "s"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in linked.read_text("utf-8").lower().replace(
                "-", " "
            )
