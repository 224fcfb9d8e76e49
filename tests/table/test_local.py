import errno
import subprocess
import sys
from functools import partial

import pytest

from pipspeak.engine import Dealt, rules_for
from pipspeak.engine.player import Player
from pipspeak.folder.store import Folder
from pipspeak.folder.writer import Reopened
from pipspeak.protocol.news import Notice, Refused, Saving, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.records.lines import Header, encode, header_line
from pipspeak.records.reader import read_record
from pipspeak.table.local import LocalTable
from tests.support.home import games_in
from tests.support.recording import files_limited_to


def create(home, header):
    return Folder(home).create(encode(header_line(header)))


class Local:
    def __init__(self, folder, *, bot="easy", pace=0, seed=1, resume=None):
        self.news, self.thoughts, writer = [], [], None
        players = Player("Ava", bot), Player("Me"), Player("Kian", bot)
        header, record = Header(rules_for(3, limit=30), players, seed), None
        if resume:
            reopened = Reopened(resume)
            record, writer = reopened.record, reopened.writer()
        writer = writer or create(folder, header)
        self.path = writer.path
        self.table = LocalTable(header, writer, record, partial(create, folder), pace)
        self.table.open(self.news.append, self._think, 0)

    def _think(self, work, done):
        self.thoughts.append(lambda: done(work()))

    @property
    def last(self):
        return next(news for news in self.news[::-1] if isinstance(news, Step | Welcome))

    def send(self, ask, now=0, **fields):
        self.table.send(Order(ask, self.last.at, **fields), now)

    def play_until(self, done):
        while not done(view := self.last.view):
            at = self.last.at
            if view.turn is None:
                self.send(Ask.READY)
            elif view.moves:
                self.send(Ask.MOVE, move=view.moves[0])
            else:
                self.table.advance(0)
            assert self.last.at == at + 1


@pytest.fixture
def local(tmp_path):
    opened = []

    def start(**options):
        opened.append(Local(tmp_path, **options))
        return opened[-1]

    yield start
    for each in opened:
        each.table.close()


def test_a_new_game_is_welcomed_and_dealt_at_once(local):
    welcome, _, step = news = local(pace=2).news
    assert list(map(type, news)) == [Welcome, Notice, Step]
    assert (welcome.view, welcome.roster.pace, step.view.seat) == (None, 2, 1)


def test_a_resumed_game_knows_its_round_and_goes_as_an_unbroken_one(local):
    whole, broken = local(), local()
    whole.play_until(lambda view: view.winners)
    broken.play_until(lambda view: view.round == 2 and len(view.history) == 3)
    broken.table.close()
    resumed = local(resume=broken.path)
    (welcome,) = resumed.news
    assert (welcome.view, welcome.at, welcome.missed) == (broken.last.view, broken.last.at, ())
    assert welcome.known == tuple(event for step in broken.news[-4:] for event in step.events)
    assert isinstance(welcome.known[0], Dealt)
    resumed.play_until(lambda view: view.winners)
    assert resumed.table.match() == whole.table.match()
    assert read_record(broken.path).entries == tuple(whole.table.match()[1])


@pytest.mark.parametrize("seed", [1, None])
def test_ready_after_the_result_starts_the_next_seed_in_a_new_record(local, tmp_path, seed):
    game = local(seed=seed)
    game.play_until(lambda view: view.winners)
    old = game.table.match()[0]
    game.send(Ask.READY)
    new, entries = game.table.match()
    assert (new.players, new.rules, len(entries)) == (old.players, old.rules, 1)
    assert new.seed == 2 if seed else new.seed is not None
    (unfinished,) = games_in(tmp_path, unfinished=True)
    assert read_record(tmp_path / "games" / unfinished.id).header == new


def at_a_bots_turn(game):
    if game.last.view.moves:
        game.send(Ask.MOVE, move=game.last.view.moves[0])
    return game.last.at


def test_a_bot_waits_for_the_words_however_long_and_then_pauses_once(local):
    game = local(pace=2)
    at = at_a_bots_turn(game)
    assert game.table.advance(1000) is None
    game.send(Ask.HEARD, 1000)
    game.send(Ask.HEARD, 1001)
    assert (game.table.advance(1001.5), game.last.at) == (1002, at)
    assert (game.table.advance(1002), game.last.at) == (None, at + 1)


def test_advance_says_whether_more_is_due_at_once(local):
    game = local()
    game.play_until(lambda view: view.turn == 2)
    while game.table.advance(5) == 5:
        assert game.last.view.turn in (0, 2)
    assert game.last.view.turn == 1


def test_hard_thinks_once_and_during_its_pause(local):
    game = local(bot="hard", pace=2)
    at = at_a_bots_turn(game)
    assert [game.table.advance(0), game.table.advance(1)] == [None, None]
    (finish,) = game.thoughts
    finish()
    game.send(Ask.HEARD, 1)
    assert (game.table.advance(1), game.last.at) == (3, at)
    game.table.advance(3)
    assert game.last.at == at + 1


def test_an_order_sent_while_news_is_delivered_is_answered_after_that_news(tmp_path):
    def deliver(news):
        if isinstance(news, Notice):
            table.send(Order(Ask.READY, at=-1), 0)
        kinds.append(type(news))

    kinds = []
    header = Header(rules_for(2), (Player("Me"), Player("Ava", "easy")), 1)
    table = LocalTable(header, create(tmp_path, header), None, None, 0)
    table.open(deliver, None, 0)
    table.close()
    assert kinds == [Welcome, Notice, Step, Refused]


@pytest.mark.parametrize("closes", [False, True])
def test_a_full_disk_is_told_once_before_the_step_and_so_is_its_end(local, closes):
    game = local()
    with files_limited_to(0):
        game.play_until(lambda view: len(view.history) > 3 and view.moves)
        assert [game.table.advance(1), game.table.advance(2)] == [2, 4]
    assert [news for news in game.news if isinstance(news, Saving)] == [game.news[3]]
    assert game.news[3].failure.details["cause"].errno == errno.EFBIG
    assert (game.table.close() if closes else game.table.advance(4)) is None
    assert game.news[-1] == Saving(None)
    assert len(read_record(game.path).entries) == game.last.at


def test_local_play_loads_nothing_that_only_a_server_needs():
    code = "import sys, pipspeak.table.local; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"asyncio", "aiohttp", "pipspeak.net", "secrets", "multiprocessing"} & set(loaded)


def test_local_play_has_none_of_a_shared_tables_orders_and_keeps_no_tally(local):
    game = local()
    game.play_until(lambda view: view.winners)
    changes = {news.change for news in game.news if isinstance(news, Notice)}
    assert (changes, type(game.news[-1])) == ({"dealing"}, Step)
    for ask in (Ask.GROW, Ask.LOCK, Ask.WATCH):
        game.send(ask)
        assert game.news.pop().error.reason == "not-allowed"
