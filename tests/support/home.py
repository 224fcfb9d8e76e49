"""A home folder of seeded matches, and a real session at its main menu."""

from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

from pipspeak.bots import choose_move
from pipspeak.cli.launch import Launch
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import Match, Play
from pipspeak.engine.deal import shuffle
from pipspeak.engine.player import Player
from pipspeak.engine.rules import rules_from
from pipspeak.folder.store import Folder
from pipspeak.home.home import Home
from pipspeak.protocol.orders import Ask, Order
from pipspeak.records.lines import Header, Turn, encode, entry_line, header_line
from pipspeak.session.screens.main_menu import MainMenu
from pipspeak.session.table.screen import TableScreen
from pipspeak.session.tasks import run_now
from pipspeak.table.daily import daily_header
from pipspeak.table.seeded_match import SeededMatch
from tests.support.seat import Bench

SAM = Player("Sam")
_FIRST_START = datetime(2025, 3, 1, 12, tzinfo=UTC)


@cache
def _played(rules, players, seed):
    rng, match, lines = Random(seed), Match(players, rules), []
    while not match.winners:
        if match.turn is None:
            entry = shuffle(rules, players, match.out, rng, match.round + 1)
            match, _ = match.deal(entry)
        else:
            move = choose_move("easy", match.view(match.turn), rng)
            entry = Turn(match.turn, move, isinstance(move, Play) and match.is_lead)
            match, _ = match.apply(move)
        lines.append(encode(entry_line(entry)))
    return lines, match.winners


def save_match(
    folder,
    number,
    *,
    won=None,
    rivals=("hard",),
    players=None,
    seat=None,
    lines=None,
    kind="",
    **rules,
):
    """Match `number` began that many minutes after the first. `lines` cuts it short."""
    players = players or (SAM, *(Player(f"Bot {at}", bot) for at, bot in enumerate(rivals, 1)))
    rules, seed = rules_from({"limit": 30} | rules), number % 50
    while won is not None and ((seat or 0) in _played(rules, len(players), seed)[1]) != won:
        seed += 1
    started = (_FIRST_START + timedelta(minutes=number)).isoformat()
    header = encode(header_line(Header(rules, tuple(players), seed, started, seat, kind=kind)))
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{number:05}.jsonl"
    path.write_text(header + "".join(_played(rules, len(players), seed)[0][:lines]), "utf-8")
    return path


def climb(folder, *results, game="line", first=0):
    """Each result is a rung with "+" for a win or "-" for a loss, or alone if unfinished."""
    for number, result in enumerate(results, first):
        won, rivals = {"+": True, "-": False}.get(result[-1]), [result.rstrip("+-")]
        lines = 2 if won is None else None
        save_match(folder, number, won=won, rivals=rivals, lines=lines, kind="ladder", game=game)


def daily_text(day, begun=None, level="easy"):
    """That day's deal as a bot of this level plays it. `begun` is by default that day's noon."""
    header = daily_header(day, SAM)._replace(started=begun or f"{day}T12:00:00+00:00")
    match = SeededMatch(header._replace(players=(Player("Sam", level), header.players[1])))
    lines = [header_line(header)]
    while not match.state.winners:
        lines.append(entry_line(match.play_on_by_bots()))
    return "".join(map(encode, lines))


def library_in(home):
    return Home(Folder(home), Preferences(), None).library


def games_in(home, *, unfinished=False):
    """As a program that has just started lists them."""
    return run_now(library_in(home).every_game(unfinished=unfinished)).games


class AtHome(Bench):
    """The terminal's own home stands behind it, on the test's home folder."""

    def __init__(self, has_saved_game=False, piped=False, **settings):
        launch = Launch()
        launch.take_flags({"pace": 0} | settings)
        super().__init__(home=launch.home, piped=piped)
        self.opening = self.open(
            MainMenu(self.session, first_time=False, has_saved_game=has_saved_game)
        )

    def choose(self, name):
        """Goes down the menu to the row that begins so, and presses Enter."""
        for key in ("home", *["down"] * 40):
            if self.press(key).startswith(name):
                return self.press("enter")
        raise AssertionError(f"no row is called {name}")

    @property
    def view(self):
        return next(e for e in self.session.screens if isinstance(e, TableScreen)).view

    def move(self, level="easy"):
        """As a bot of this level would, or else it deals. Gives what was said."""
        move = choose_move(level, self.view, Random(0)) if self.view.moves else None
        table = next(e for e in self.session.screens if isinstance(e, TableScreen))
        table.seat.send(Order(Ask.MOVE if move else Ask.READY, move=move))
        return " ".join(self.wait(2))

    def play_out(self, level="easy"):
        """Gives the last words."""
        while not self.view.winners:
            said = self.move(level)
        return said

    def rows(self):
        count = len(self.session.screens[-1].rows)
        heard = [self.press(key) for key in ("home", *["down"] * (count - 1))]
        return [
            line.rpartition(self.session.preferences.words.text("list-comma"))[0] for line in heard
        ]
