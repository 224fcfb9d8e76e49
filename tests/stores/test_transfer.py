"""Export and import, from the terminal's menu and on the page."""

import json
import re

from pipspeak.home.tickets import Tickets
from pipspeak.protocol.codes import read_link
from pipspeak.protocol.ticket import Ticket
from tests.stores.devices import (
    ANN,
    CAT,
    export_of,
    match_text,
    unzipped,
    zipped,
)
from tests.stores.oracle import counted, gone_another_way
from tests.support.net_browser import needs_chromium
from tests.support.practice import findings

SETTINGS = {"settings.json": json.dumps({"volume": 20, "rules": {"limit": 50}, "output": "text"})}


def test_import_merges_and_overwrites_nothing(device):
    window = device.open()
    won, short = match_text(1, won=True), match_text(1, won=True, lines=4)
    # Each is called 1.jsonl in its file.
    for text, told, listed, tally in (
        (short, "Imported 1 game.", 1, (0, 0)),
        (short, "No new games. 1 was here already.", 1, (0, 0)),
        (won, "Imported 1 game.", 1, (1, 1)),
        (match_text(1, won=True, lines=6), "No new games. 1 was here already.", 1, (1, 1)),
        (gone_another_way(won), "Imported 1 game.", 2, (0, 1)),
        (match_text(2, won=True), "Imported 1 game.", 3, (1, 2)),
    ):
        before = device.records()
        assert told in window.import_(export_of(text))
        assert before.items() <= device.records().items()
        assert (len(window.games()), window.tally()) == (listed, tally)
    before = device.records()
    assert "No new games. 3 were here already." in window.import_(window.export())
    assert device.records() == before


def review_with_two_mistakes(window, game):
    count = len(window.do(lambda home: home.library.choices(game)))
    window.do(lambda home: home.library.keep_findings(game, findings(count, (0, 50.0), (1, 40.0))))


def mistakes(window):
    return window.do(lambda home: home.practice.due(10))


def test_reviews_and_solved_positions_are_carried_both_ways(device, computer):
    here, there = computer.open(), device.open()
    here.add(**{"1.jsonl": match_text(1)})
    review_with_two_mistakes(here, "1.jsonl")
    first, second = mistakes(here)
    here.do(lambda home: home.practice.note_try(first, True))
    there.import_(here.export())
    assert there.games()[0].findings == here.games()[0].findings
    assert [each.choice.key for each in mistakes(there)] == [second.choice.key]
    there.do(lambda home: home.practice.note_try(second, True))
    here.import_(there.export())
    assert not mistakes(here)


def test_settings_are_replaced_only_after_a_yes_and_never_the_way_of_speaking(device):
    window, file = device.open(), export_of(**SETTINGS)
    window.save_settings(volume=90, verbosity="brief")
    window.save_settings("keys", hint=["f6"])
    own = window.settings()
    for refuse in (lambda: window.choose("transfer-settings-no"), lambda: window.press("Escape")):
        assert "Replace your settings with the file's?" in window.import_(file)
        assert "Your settings are kept." in window.told(refuse)
        assert window.settings() == own
    window.import_(file)
    assert "Settings replaced." in window.told(window.choose, "transfer-settings-yes")
    stored = {name: value for name, value in window.settings().items() if value != {}}
    assert stored == {"volume": 20, "verbosity": "brief", "rules": {"limit": 50}}
    preferences = window.session.preferences
    assert (preferences["volume"], preferences.house_rules) == (20, {"limit": 50})
    assert "Replace" not in window.import_(file)


def test_a_file_holds_no_secret_and_nothing_of_an_account_that_is_signed_out(device, computer):
    window = device.open()
    texts = {"1.jsonl": match_text(1), "2.jsonl": match_text(2, ANN), "3.jsonl": match_text(3, CAT)}
    window.add(**texts)
    window.sign_in(ANN)
    review_with_two_mistakes(window, "2.jsonl")
    solved, missed = mistakes(window)
    window.do(lambda home: home.store.add_notes("solved", [solved.choice.key.encode()]))
    window.do(lambda home: home.practice.note_try(missed, False))
    window.sign_in(CAT)
    ticket = Ticket(read_link("http://127.0.0.1:1/354-679-345-155-149"), "Sam", "ab" * 16)
    window.act(lambda: Tickets(window.session.home).keep("tokens/354-679-345-155-149", ticket))
    entries = unzipped(file := window.export())
    assert {name: data.decode() for name, data in entries.items()} == {
        "pipspeak.json": entries["pipspeak.json"].decode(),
        "settings.json": '{"rules": {}, "keys": {}}',
        "tables.json": "{}",
        "reviews.txt": "",
        "solved.txt": "",
        "practice.txt": "",
        "games/1.jsonl": texts["1.jsonl"],
        "games/3.jsonl": texts["3.jsonl"],
    }
    told = computer.open().import_(file)
    assert "Imported 2 games. 1 shows only while its account is signed in." in told


def test_a_damaged_entry_is_named_and_costs_no_other(device):
    window, lines = device.open(), match_text(2).splitlines(keepends=True)
    entries = {"reviews.txt": "[1", "settings.json": "{", "games/long.jsonl": " " * (33 << 20)}
    told = window.import_(export_of(match_text(1), "".join(lines[:2] + lines[3:]), **entries))
    assert "Imported 1 game." in told
    assert all(re.search(f"Left out: [^.]*{name}", told) for name in (*entries, "2.jsonl"))
    assert list(device.records().values()) == [match_text(1)]


def test_a_refused_file_gets_one_sentence_and_changes_nothing(device):
    window, game = device.open(), match_text(1)
    bomb = {f"games/{at}.bin": bytes(1 << 20) for at in range(201)}
    for file, why in (
        (b"", "is not a Pipspeak export"),
        (zipped({"games/1.jsonl": game}), "is not a Pipspeak export"),
        (export_of(game, **{"games/../../x.jsonl": game}), "points outside"),
        (export_of(game, **bomb), "is too large"),
    ):
        window.import_(file)
        told = window.heard[-1]
        assert re.fullmatch(rf"\S*carried\.zip [^.]*{why}[^.]*\.", told), told
        assert not device.records()
    window.give_file(export_of(game))
    assert list(device.records().values()) == [game]


def test_escape_stops_an_import_between_whole_games_and_the_next_goes_on(device, monkeypatch):
    window, texts = device.open(), [match_text(number) for number in range(4)]
    store, add = window.session.home.store, window.session.home.store.add_records

    async def add_then_escape(records):
        taken = await add(records)
        window.session.press("escape", window.driver.clock() + 2)
        return taken

    with monkeypatch.context() as patch:
        patch.setattr("pipspeak.home.survey._BYTES_AT_ONCE", 1)
        patch.setattr(store, "add_records", add_then_escape)
        told = window.import_(export_of(*texts, **SETTINGS))
    assert "Stopped." in told
    assert "Imported" not in told
    assert list(device.records().values()) == texts[:1]
    assert not getattr(store, "_transfers", None)
    assert "Imported 3 games. 1 was here already." in window.import_(export_of(*texts))


@needs_chromium
def test_a_game_goes_from_a_terminal_to_three_tabs_and_back_and_counts_once(computer, profile):
    terminal = computer.open()
    game = terminal.start(limit=1)
    terminal.move()
    tabs = [profile.open() for _ in range(3)]
    assert "Imported 1 game." in tabs[0].import_(terminal.export())
    tabs[0].go_to_menu()
    for tab in tabs:
        tab.choose("menu-continue", game)
    for tab in tabs:
        tab.move()
    tabs[2].finish()
    (finished,) = profile.records().values()
    assert finished.startswith(computer.records()[game])
    file = tabs[1].export()
    assert "Imported 1 game." in terminal.import_(file)
    assert "No new games." in terminal.import_(file)
    assert counted([finished])[1] == 1
    assert [each.tally() for each in (terminal, *tabs)] == [counted([finished])] * 4
    assert (len(terminal.games()), terminal.games(unfinished=True)) == (1, [])


def test_an_enter_that_bounces_on_export_exports_nothing(computer, monkeypatch):
    window = computer.open()
    monkeypatch.chdir(computer.folder)
    window.choose("menu-transfer", "transfer-export")
    asking = window.session.screens[-1]
    window.driver.press("enter", after=0.03)
    assert (window.session.screens[-1], [*computer.folder.rglob("*.zip")]) == (asking, [])
