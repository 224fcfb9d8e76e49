"""One seed and one script give the same game in a terminal, on the page and on the offline site."""

import json
import re
from random import Random

import pytest

from pipspeak.controls.keymap import Keymap
from pipspeak.engine import rules_for
from pipspeak.table.limits import Rate
from tests.support.net_browser import needs_chromium
from tests.support.net_page import PageWire
from tests.support.net_players import OnPage
from tests.support.net_server import Ear
from tests.support.offline_site import SiteTab, SiteWire, hosting, needs_site
from tests.support.seat import LocalGame

# At this pace a bot moves only when it is skipped, so no transcript depends on the machine.
WAITING = 3600
# A match through a real browser takes ten times as long.
ON_THE_SITE = (1, 2, 3)
TURNS = [
    ["fitting", "play"],
    ["fitting", "left", "play"],
    ["play", "right"],
    ["draw"],
    ["skip"],
] * 3
OTHERS = [
    *([name] for name in ("ends", "hand", "counts", "scores", "unseen", "line", "turn", "last")),
    ["hint", "play"],
    ["help", "next", "play"],
    ["help", "ends"],
    ["learn", "play", "learn"],
    ["counts", "again"],
    ["earlier", "later"],
]
# A terminal is told keys and a page its buttons, so each such prompt stands as its meaning.
PROMPTS = {
    "deal": "Enter deals|Press Next round",
    "out": "Enter listens on.*|Next round listens on.*",
    "again": "Enter plays again.*|Press Play again.*",
    "side": r"l or r\?|Left end or Right end\?",
    "draw": "Space (draws|passes)|Press (Draw|Pass)",
    "dead": "(x|Skip) draws it out",
    "keys": r"^(Keys\. |.*: .*, \d+ of )\S.*|^Keys\.$|^Learn mode:.*",
}


def meaning(lines):
    for line in lines:
        for name, pattern in PROMPTS.items():
            line = re.sub(pattern, f"<{name}>", line)
        if line != "One moment.":
            yield line


class Hosted(Ear):
    def obey(self, key):
        lines = self.press(key)
        while self.screen.match.skipping or (
            self.screen.match.bot_to_move and not self.seat.roster.pace
        ):
            lines += self.next()
        return lines


class Page:
    def __init__(self, served, table, *way):
        """Follows `way` from the front page to a table's form, and fills that in."""
        settings = {"name": "Sam", "pace": table["pace"]}
        self.page = page = PageWire(served, storage={"settings": json.dumps(settings)})
        page.press(*way)
        page.press("sheet:more-rules", players=str(table["players"]))
        fields = table["rules"] | {"seed": table["seed"]}
        page.fill(**{name: str(value) for name, value in fields.items()})
        page.press("sheet:page-back", "sheet:bots", f"sheet:{table['bots'][0]}", "sheet:start")

    def lines(self):
        return [*meaning(self.page.said)]

    def hear(self, opening):
        self.page.until(lambda: self.lines()[-len(opening) :] == opening)
        self._read_to = len(self.lines())

    def obey(self, command, expected, *, is_named):
        """Reads as many lines as local play gave, so a spare one spoils the next answer."""
        page = self.page
        if button := {f"asking:{command}", f"more:{command}"} & set(page.controls):
            page.press(*button)
        else:
            if command == "play" and page.shown["screen"]["layout"] == "game":
                page.move_focus(f"hand:{page.shown['selected']}" if is_named else "home")
            page.key(Keymap().keys[command][0])
        self.page.until(lambda: len(self.lines()) >= self._read_to + expected)
        lines = self.lines()[self._read_to :]
        self._read_to += len(lines)
        return lines


@pytest.fixture(scope="module")
def offline_site(browser):
    with hosting() as host:
        tab = SiteTab(browser, host.url)
        yield tab
        tab.context.close()
    assert not tab.faults


@pytest.mark.usefixtures("unhurried_page")
@pytest.mark.parametrize(
    "seed",
    [
        *(pytest.param(seed, marks=[needs_chromium, needs_site]) for seed in ON_THE_SITE),
        0,
        4,
        5,
        6,
        7,
    ],
)
def test_the_same_commands_give_the_same_messages_everywhere(serve, request, tmp_path, seed):
    rng, pace, served = (
        Random(seed),
        [WAITING, WAITING, 0][seed % 3],
        serve(messages=Rate(9999, 9999)),
    )
    players, level = rng.choice([2, 3, 5]), rng.choice(["easy", "normal"])
    rules = {"limit": 30, "hand": 4, "draw": rng.choice(["one", "until", "none"])}
    table = {"players": players, "rules": rules, "bots": [level], "seed": seed, "pace": pace}
    local = LocalGame(
        tmp_path, rules_for(players, **rules), players, seed, levels=[level], pace=pace
    )
    hosted = Hosted(served.wire("new"), pace=pace, name="Sam", open=table)
    alone = Page(served, table, "sheet:menu-new-game")
    seated = Page(served, table, "sheet:menu-friends", "sheet:friends-open")

    opening = [m.text for m in local.messages if not m.text.endswith("for keys.")]
    hosted.press("enter")
    hosted.obey("backspace")
    assert hosted.heard[-len(opening) :] == opening
    seated.page.press("next:page-start")
    pages = [alone, seated]
    if seed in ON_THE_SITE:
        site = SiteWire(request.getfixturevalue("offline_site"))
        pages.append(Page(site, table, "sheet:menu-new-game"))
    for page in pages:
        page.hear([*meaning(opening)])
    for _ in range(600):
        script = rng.choice(TURNS if rng.random() < 0.75 else OTHERS)
        for command in script:
            if local.screen.view.winners:
                assert local.moves
                return
            key = Keymap().keys[command][0]
            has_turn, heard = local.screen.view.moves, [*meaning(local.lines(key))]
            # Where a terminal's Enter only names a tile, a page's focus has yet to come to one.
            is_named = has_turn and not re.match(r"\d+/\d+(,|$)", "".join(heard))
            # A shared table goes on to tell the evening's tally.
            end = len(heard) if local.screen.view.winners else None
            assert [*meaning(hosted.obey(key))][:end] == heard, command
            for page in pages:
                assert page.obey(command, len(heard), is_named=is_named)[:end] == heard, command
    pytest.fail("the script never finished the match")


def test_a_whole_pasted_message_is_an_invitation_everywhere(served, arrive):
    message = f"Come and play: {served.origin}/{served.open().code} see you there"
    assert "Seated as Sam." in arrive(name="Sam").join(message)


def test_a_table_for_friends_is_not_the_last_table_against_bots(arrive):
    player = arrive(name="Sam")
    player.choose("New game")
    player.set(players=3)
    player.go_home()
    player.open_table(players=6)
    assert player.table.seat.roster.seats == 6
    player.reopen()
    player.choose("Play against bots" if isinstance(player, OnPage) else "New game")
    if player.table is None:
        player.confirm()
    assert player.table.seat.roster.seats == 3


def test_the_volume_that_its_keys_set_holds_in_the_next_window(arrive):
    player = arrive(sound=True)
    assert player.key("+") == ["Volume 80."]
    player.reopen()
    assert player.key("+") == ["Volume 90."]


def test_a_knock_out_is_a_loss_from_that_moment_everywhere(arrive):
    player = arrive()
    player.choose("New game")
    player.set(players=4, seed=1, **{"limit" if isinstance(player, OnPage) else "score_limit": 10})
    player.wait_for(lambda: player.move() or 0 in player.table.view.out)
    assert not player.table.view.winners
    assert "Bigger tables against normal: won 0 of 1" in player.look("Statistics")
    assert "Unfinished" not in player.look("My games")
