"""What real Chromium keeps: in several tabs, for years, with little room, and with none."""

import gc
import json

import pytest

from pipspeak.home.tickets import Tickets
from pipspeak.protocol.codes import read_link
from pipspeak.protocol.ticket import Ticket
from tests.stores.devices import export_of, match_text, own_tiles_told, unzipped
from tests.stores.oracle import counted, tiles_played
from tests.support.net_browser import needs_chromium
from tests.support.net_server import wait_for

pytestmark = needs_chromium
CODE = "354-679-345-155-149"
BLOCKED = """
const refuse = () => { throw new DOMException("Blocked", "SecurityError"); };
for (const name of ["indexedDB", "localStorage", "sessionStorage", "BroadcastChannel"]) {
  Object.defineProperty(window, name, { get: refuse });
}
"""
LASTING = "navigator.storage.persist = async () => (window.asks = (window.asks ?? 0) + 1);"
# While the item "refuse" is there, each transaction of that mode fails.
REFUSING = """
const begin = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (tables, mode, options) {
  const transaction = begin.call(window.database = this, tables, mode, options);
  if (mode && localStorage.refuse === mode) queueMicrotask(() => transaction.abort());
  return transaction;
};
"""
FILL = """async (asAGame) => {
  const { transact, writeOrFail } = await import("/static/database.js");
  const write = asAGame ? writeOrFail : (work) => transact("readwrite", work);
  for (const length of [100000, 10000, 1000, 100]) {
    const bytes = () => Uint8Array.from({ length }, () => Math.random() * 256);
    const put = (tables) => tables.put("notes", `filler ${Math.random()}`, bytes());
    while (await write(put).then(() => true, () => false));
  }
}"""


def test_of_two_tabs_at_one_game_the_stale_one_is_told_and_takes_up_the_stored_game(profile):
    a, b = profile.open(), profile.open()
    game = a.start()
    b.choose("menu-continue", game)
    played = own_tiles_told(b.move())
    for stale, other in (a, b), (b, a):
        before, spoken = profile.records(), len(stale.all_spoken())
        stale.move()
        said = " ".join(stale.all_spoken()[spoken:])
        early, notice, _ = said.partition("This game went on in another tab.")
        assert notice
        assert not own_tiles_told(early)
        assert profile.records() == before
        assert stale.table.view == other.table.view
        played += own_tiles_told(stale.move())
    assert tiles_played(profile.records()[game]) == played


def test_a_stale_tab_never_overwrites_a_finished_match(profile):
    a, b = profile.open(), profile.open()
    b.resume(a.start(limit=1))
    b.finish()
    finished = profile.records()
    assert "match is over, and is under My games" in a.move()
    assert not own_tiles_told(" ".join(a.all_spoken()))
    assert profile.records() == finished
    assert a.tally() == counted(finished.values())


def test_a_new_tab_has_the_settings_that_each_of_two_tabs_changed(profile):
    a, b = profile.open(), profile.open()
    a.act(lambda: a.session.adjuster.change("volume", 30))
    b.press("F2")
    changed = {name: b.session.preferences[name] for name in b.settings()} | {"volume": 30}
    assert len(changed) == 2
    assert changed.items() <= profile.open().session.preferences.values.items()


def test_each_of_1200_games_counts(profile):
    window = profile.open()
    won, lost = (match_text(1, won=won, limit=1) for won in (True, False))
    texts = [
        (won if number % 3 else lost).replace("2025-03-01", f"{2026 + number}-03-01")
        for number in range(1200)
    ]
    for at in range(0, 1200, 300):
        window.add(*texts[at : at + 300])
    window.choose("menu-statistics")
    assert "won 800 of 1200" in window.page.inner_text("main").replace(",", "")


def test_an_unfinished_record_past_the_stated_size_is_named(profile):
    window = profile.open()
    window.add(**{"long.jsonl": match_text(1, lines=3) + (" " * 1023 + "\n") * 3100})
    window.choose("menu-continue")
    assert "long.jsonl is over 3 megabytes" in window.told(window.choose, "long.jsonl")


def test_any_game_can_be_downloaded_finished_or_not(profile):
    window = profile.open()
    texts = {"a.jsonl": match_text(1), "b.jsonl": match_text(2, lines=3), "c.jsonl": "{damaged\n"}
    window.add(**texts)
    for id, text in texts.items():
        window.go_to_menu()
        assert window.download("menu-my-games", id, "page-download").decode() == text


def keep_seat(window, name):
    ticket = Ticket(read_link(f"{window.device.served.origin}/{CODE}"), name, "ab" * 16)
    window.act(lambda: Tickets(window.session.home).keep(f"tokens/{CODE} {name}", ticket))


def test_a_warning_comes_before_the_room_runs_out_and_then_seats_fit_and_moves_wait(profile):
    def fill(as_a_game):
        window.page.evaluate(FILL, as_a_game)

    def all_told_is_stored():
        return tiles_played(profile.records()[game]) == own_tiles_told(" ".join(window.heard))

    tools = profile.spare.context.new_cdp_session(profile.spare.page)
    origin = {"origin": profile.served.origin}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1_600_000})
    window = profile.open()
    game = window.start(limit=100)
    wait_for(lambda: "games" in profile.keys("reserve"))
    fill(as_a_game=False)
    assert "nearly out of room" in window.move()
    assert all_told_is_stored()
    # The browser frees room in its own time, so it may take a few tries to leave none.
    while "blocked or full" not in " ".join(window.heard):
        fill(as_a_game=True)
        window.move()
    for name in ("Ann", "Ben", "Cat"):
        keep_seat(window, name)
        assert f"tokens/{CODE} {name}" in profile.rows("values")
        fill(as_a_game=True)
        window.move()
    assert not all_told_is_stored()
    tools.send("Storage.overrideQuotaForOrigin", origin)
    wait_for(all_told_is_stored)
    window.tab.hear("Saving again")


def test_blocked_storage_is_told_once_and_a_game_lasts_as_long_as_the_page(new_profile):
    window = new_profile(script=BLOCKED).open()
    game = window.start()
    played = own_tiles_told(window.move())
    window.resume(game)
    played += own_tiles_told(window.move())
    assert " ".join(window.heard).count("blocked or full") == 1
    assert tiles_played(unzipped(window.export())[f"games/{game}"].decode()) == played
    assert "blocked or full" in window.import_(export_of(match_text(1)))


def test_a_connection_that_the_browser_closed_in_silence_is_opened_again(new_profile):
    profile = new_profile(script=REFUSING)
    window = profile.open()
    game = window.start()
    window.page.evaluate("database.close()")
    assert own_tiles_told(window.move()) == tiles_played(profile.records()[game])
    assert "blocked" not in " ".join(window.heard)


def test_a_misshapen_row_is_a_refusal_and_no_fault_of_the_server(profile):
    window = profile.open()
    window.page.evaluate("""async () => {
      const { transact } = await import("/static/database.js");
      await transact("readwrite", (tables) => tables.put("records", "a.jsonl", {}));
    }""")
    assert "storage is blocked or full" in window.told(window.choose, "menu-my-games")


def test_an_import_that_is_given_up_in_slow_work_frees_its_place_at_once(profile, monkeypatch):
    window = profile.open()
    beside = window.driver.beside
    # The work is begun and stopped as usual, but its result never comes.
    monkeypatch.setattr(window.driver, "beside", lambda work, done: beside(work, lambda _: done))
    window.choose("menu-transfer", "transfer-import")
    window.pick_file(export_of(match_text(1)))
    gc.disable()
    try:
        window.tab.use("OK")
        wait_for(lambda: any(job.stop for job in window.session.jobs.awaited()))
        assert "Stopped." in window.told(window.press, "Escape")
        wait_for(lambda: not window.driver.browser._transfers)
    finally:
        gc.enable()
    assert not profile.records()


def test_a_chosen_file_that_has_gone_is_not_blamed_on_the_storage(profile, tmp_path):
    window = profile.open()
    window.choose("menu-transfer", "transfer-import")
    (file := tmp_path / "gone.zip").write_bytes(export_of(match_text(1)))
    window.tab.control("sheet:text").set_input_files(file)
    file.unlink()
    window.tab.use("OK")
    window.tab.hear("cannot be read: choose it again")


def test_lasting_storage_is_asked_for_once_there_is_a_game_to_lose(new_profile):
    profile = new_profile(script=LASTING)
    playing, importing = profile.open(), profile.open()
    assert playing.page.evaluate("window.asks") is None
    playing.start()
    playing.move()
    importing.import_(export_of(match_text(1)))
    assert [each.page.evaluate("window.asks") for each in (playing, importing)] == [1, 1]


def old_storage():
    values = {
        "settings": {"volume": 20, "brief": True, "keys": {"hint": ["f6"]}},
        "last-table": {"table": {"players": 3}, "house_rules": {}},
        "unfinished": {"record 2025-2": 1},
        "club": {"name": "Ann", "token": "abc123", "mark": "m", "device": "d", "fetched": 4},
        f"token {CODE} false sam lee": "ab" * 16,
        f"token {CODE} true eve": "cd" * 16,
    }
    return {key: json.dumps(value) for key, value in values.items()} | {
        "record 2025-1": match_text(1, won=True),
        "record 2025-2": match_text(2, lines=3),
        "record .index": "derived",
        "record .reviews": '["key", 3, []]',
        "record .solved": "one\ntwo",
    }


def check_that_it_has_the_old_things(window):
    home, preferences = window.session.home, window.session.preferences
    assert (preferences["volume"], preferences["verbosity"]) == (20, "brief")
    assert preferences.keymap.command("f6") == "hint"
    assert window.do(lambda home: home.games.last_table())["players"] == 3
    assert window.do(lambda home: home.has_unfinished())
    assert home.sign_ins.at("")[:4] == ("Ann", "abc123", "m", "d")
    seats = {(e.ticket.name, e.ticket.token, e.ticket.watch) for e in Tickets(home).sound(CODE)}
    assert seats == {("sam lee", "ab" * 16, False), ("eve", "cd" * 16, True)}
    assert (len(window.games()), window.tally()) == (2, (1, 1))
    assert window.do(lambda home: home.store.read_notes("reviews")) == [b'["key", 3, []]']
    assert window.do(lambda home: home.store.read_notes("solved")) == [b"one", b"two"]


def test_two_tabs_at_once_move_each_kind_of_item_and_leave_what_is_not_ours(new_profile):
    profile = new_profile(old=old_storage() | {"another program's": "x"})
    profile.spare.page.evaluate("() => { open('/'); open('/'); }")
    wait_for(lambda: profile.old_items() == {"another program's": "x"})
    check_that_it_has_the_old_things(profile.open())
    assert sorted(profile.records()) == ["2025-1.jsonl", "2025-2.jsonl"]


@pytest.mark.parametrize("refused", ["readwrite", "readonly"])
def test_an_item_stays_until_its_copy_is_written_and_read_back(new_profile, refused):
    old = old_storage() | {"refuse": refused}
    profile = new_profile(script=REFUSING, old=old)
    window = profile.open()
    assert profile.old_items() == old
    if refused == "readwrite":
        check_that_it_has_the_old_things(window)
    window.kill()
    profile.spare.page.evaluate("delete localStorage.refuse")
    check_that_it_has_the_old_things(profile.open())
    assert not profile.old_items()


def test_a_game_that_an_earlier_release_played_on_is_kept_beside_the_moved_one(new_profile):
    profile = new_profile(old={"record 1": match_text(1, won=True, lines=3)})
    profile.open().kill()
    profile.spare.page.evaluate(
        "(text) => localStorage['record 1'] = text", match_text(1, won=True)
    )
    window = profile.open()
    assert (len(window.games()), window.tally(), profile.old_items()) == (1, (1, 1), {})


def test_a_game_that_another_tab_deleted_is_not_called_saved_on_leaving(profile):
    a, b = profile.open(), profile.open()
    game = a.start()
    b.do(lambda home: home.library.delete(game))
    wait_for(lambda: (a.settle(), a.session.home.games.is_stored())[1] is False)
    assert "saved" not in a.told(a.press, "q")
    assert a.table is None
