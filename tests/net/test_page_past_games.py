"""My games and Statistics over a browser's own matches, in real Chromium."""

import pytest

from pipspeak.home.index import read_rows, row_of, rows_line
from pipspeak.records.reader import read_record
from tests.support.home import save_match
from tests.support.net_browser import needs_chromium

pytestmark = needs_chromium


@pytest.fixture
def with_games(served, visit, tmp_path):
    """A browser that has kept thirty matches, of which ten were won, and a damaged one."""
    paths = [save_match(tmp_path, number, won=number % 3 == 0) for number in range(30)]
    texts = {f"record {path.stem}": path.read_text() for path in paths} | {"record torn": "torn\n"}
    tab = visit(f"{served.origin}/?lang=en")
    tab.page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    tab.page.evaluate("sessionStorage.clear()")
    tab.go(f"{served.origin}/?lang=en")
    return tab


def shows(tab, text):
    tab.page.get_by_text(text).first.wait_for()


def test_statistics_count_a_browsers_matches_and_index_them(with_games):
    tab = with_games
    tab.use("Statistics")
    shows(tab, "Against hard: won 10 of 30")
    shows(tab, "Not counted: torn.jsonl")
    index = tab.stored("notes")["notes/index"]
    assert len(read_rows(map(str.encode, index))[0]) == 30


def test_a_kept_match_is_replayed_reviewed_practised_and_deleted(with_games):
    tab = with_games
    tab.use("My games", "sheet:00027.jsonl", "Replay", "Next move", "Next move")
    tab.hear("plays|play|draw")
    tab.use("Back", "Review")
    shows(tab, "You chose")
    tab.use("Back", "Back", "Back", "Statistics")
    shows(tab, "Mistakes: ")
    tab.use("Back", "Practice")
    shows(tab, "From a game of yours.")
    tab.use("Back", "My games", "sheet:00027.jsonl", "Delete")
    tab.wait_for_focus("sheet:game-delete-no")
    tab.use("Yes, delete it")
    tab.hear("Deleted")
    assert "00027.jsonl" not in tab.stored("texts")


@pytest.mark.parametrize("change", [{"scores": ("x", 1)}, {"winners": (9,)}, {"started": "now"}])
def test_an_index_row_that_makes_no_sense_is_passed_over(tmp_path, change):
    row = row_of(read_record(save_match(tmp_path, 0)))
    line = rows_line({"sound": row, "odd": row._replace(**change)})
    assert read_rows([line])[0] == {"sound": row}
