"""Three windows on one store do anything in any order, and nothing is lost or miscounted."""

from contextlib import contextmanager
from itertools import count, cycle

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from pipspeak.engine import PipspeakError
from tests.stores.devices import ANN, CAT, export_of, match_text, own_tiles_told
from tests.stores.oracle import counted, gone_another_way, tiles_played
from tests.support.net_browser import needs_chromium

WINDOWS, PICKS = st.integers(0, 2), st.integers(0, 5)


def carried_games():
    won = match_text(1, won=True)
    return [
        *(match_text(1, won=True, lines=5), won, gone_another_way(won)),
        *(match_text(2, ANN, won=True), match_text(3, CAT, won=False), match_text(4, lines=2)),
    ]


@contextmanager
def refused_only_as(reason):
    try:
        yield
    except PipspeakError as refusal:
        if refusal.reason != reason:
            raise


class Windows(RuleBasedStateMachine):
    def __init__(self, device):
        super().__init__()
        self.device, self.windows = device, [device.open() for _ in range(3)]
        self.account, self.seeds, self.askers = "", count(100), cycle(range(3))
        self.kept, self.earlier = {}, []
        """Each record as it was last seen, and every text that one has ever had."""

    def teardown(self):
        self.device.close()

    @initialize()
    def begin_with_two_windows_after_one_game(self):
        self.start(0)
        self._check_that_records_only_grew()
        self.resume(1, 0)

    @rule(at=WINDOWS)
    def start(self, at):
        self.windows[at].start(next(self.seeds), limit=10)

    @rule(at=WINDOWS, pick=PICKS)
    def resume(self, at, pick):
        self.windows[at].go_to_menu()
        if games := self.windows[at].games(unfinished=True):
            with refused_only_as("record-in-use"):
                self.windows[at].resume(games[pick % len(games)].id)
            # Now is when another window is likeliest to be stale.
            self.play([at, *(other for other in range(3) if other != at)])

    @rule(turns=st.lists(WINDOWS, min_size=2, max_size=8))
    def play(self, turns):
        for window in (self.windows[at] for at in turns):
            if window.can_play:
                self._move(window)
                self._check_that_records_only_grew()

    def _move(self, window):
        game, spoken = window.game, window.spoken
        before, told = self.device.records().get(game), own_tiles_told(window.move())
        after = self.device.records().get(game)
        if after != before:
            assert tiles_played(after) == tiles_played(before) + told
        elif told:
            # The script keeps back the words of a move that it could not store.
            told = own_tiles_told(" ".join(window.all_spoken()[len(spoken) :]))
            assert set(told) <= set(tiles_played(after) if after else ())

    @rule(at=WINDOWS, pick=PICKS)
    def delete(self, at, pick):
        if games := self.windows[at].games():
            game = games[pick % len(games)].id
            text = self.device.records()[game]
            with refused_only_as("record-in-use"):
                self.windows[at].do(lambda home: home.library.delete(game))
                assert game not in self.device.records()
            for id in self.kept.keys() - self.device.records().keys():
                assert text.startswith(self.kept.pop(id))

    @rule(at=WINDOWS, account=st.sampled_from([ANN, CAT, ""]))
    def sign_in_or_out(self, at, account):
        self.windows[at].sign_in(account)
        self.account = account

    @rule(at=WINDOWS, picks=st.lists(PICKS, min_size=1, max_size=3), own=st.integers(0, 30))
    def import_games(self, at, picks, own):
        texts = [*(carried_games()[pick] for pick in picks), self.earlier[own % len(self.earlier)]]
        self.windows[at].import_(export_of(*texts))
        stored = self.device.records().values()
        assert all(any(each.startswith(text) for each in stored) for text in texts)

    @rule(at=WINDOWS)
    def be_killed(self, at):
        self.windows[at].kill()
        self.windows[at] = self.device.open()

    def _check_that_records_only_grew(self):
        now = self.device.records()
        for id, text in self.kept.items():
            assert now.get(id, "").startswith(text), f"{id} was shortened"
        self.earlier += [text for text in now.values() if text not in self.earlier]
        self.kept = now

    @invariant()
    def no_record_is_shortened_and_statistics_equal_a_count_of_the_records(self):
        self._check_that_records_only_grew()
        assert self.windows[next(self.askers)].tally() == counted(self.kept.values(), self.account)


def test_no_order_of_events_loses_or_miscounts_anything_in_a_folder(new_computer):
    chosen = settings(max_examples=20, stateful_step_count=20)
    run_state_machine_as_test(lambda: Windows(new_computer()), settings=chosen)


@needs_chromium
@settings(max_examples=3, phases=[Phase.generate])
@given(rng=st.randoms(use_true_random=True))
def test_no_order_of_events_loses_or_miscounts_anything_in_chromium(new_profile, rng):
    """There is time for only a few runs, so each has every kind of event, and none is shrunk."""

    def at():
        return rng.randrange(3)

    windows = Windows(new_profile())
    events = [
        lambda: windows.start(at()),
        lambda: windows.resume(at(), rng.randrange(6)),
        lambda: windows.play([at() for _ in range(4)]),
        lambda: windows.delete(at(), rng.randrange(6)),
        lambda: windows.sign_in_or_out(at(), rng.choice([ANN, CAT])),
        lambda: windows.sign_in_or_out(at(), ""),
        lambda: windows.import_games(at(), rng.sample(range(6), 4), rng.randrange(30)),
        lambda: windows.be_killed(at()),
    ]
    for event in (windows.begin_with_two_windows_after_one_game, *rng.sample(events, len(events))):
        event()
        windows.no_record_is_shortened_and_statistics_equal_a_count_of_the_records()
    windows.teardown()
