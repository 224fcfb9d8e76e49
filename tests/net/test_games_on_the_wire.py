"""Every game crosses the wire whole, and with no hidden tile."""

import re
from collections import defaultdict

import pytest

from pipspeak.engine import rules_for
from pipspeak.narration.words import words_for
from pipspeak.net.wire.news import NewsReader, news_json
from pipspeak.net.wire.orders import order_json, read_order, read_setup, setup_json
from pipspeak.protocol.abilities import ABILITIES
from pipspeak.protocol.fields import dump, load
from pipspeak.protocol.news import Refused, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Setup
from tests.support.rooms import ClockedRoom

CAN = sorted(ABILITIES)
TABLES = [
    {"lead": "winner", "limit": 40},
    {"lead": "rotate", "limit": 40, "draw": "until"},
    {"game": "fives", "limit": 80},
    {"game": "fives", "limit": 40, "lead": "double"},
    {"game": "train", "set": 6, "hand": 5},
]


def framed(news):
    return load(dump(news_json(news, words_for("en"))))


def played(options, seed):
    table = ClockedRoom(2, 3, seed=seed, **options)
    watcher = table.join("Eve", watch=True)
    states = {}

    def over():
        states[table.room.at] = table.state
        return table.state.winners

    table.start().play_until(over)
    return table, [*table.people, watcher], states


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("options", TABLES)
def test_a_client_reads_the_very_news_that_the_room_told(options, seed):
    table, members, _ = played(options, seed)
    for member in members:
        reader = NewsReader()
        for news in table.news[member.id]:
            assert isinstance(news, Refused) or reader.read(framed(news)) == news
            for move in news.view.moves if isinstance(news, Step) else ():
                order = Order(Ask.MOVE, news.at, move)
                assert read_order(load(dump(order_json(order)))) == order


@pytest.mark.parametrize("options", TABLES)
def test_a_welcome_in_mid_round_rebuilds_the_table(options):
    table = ClockedRoom(1, 3, **options).start()
    table.play_until(lambda: len(table.state.view(0).history) > 5)
    welcome = table.news[table.join("Eve").id][0]
    assert isinstance(welcome, Welcome)
    assert NewsReader().read(framed(welcome)) == welcome


@pytest.mark.parametrize("options", TABLES)
def test_no_frame_names_a_tile_in_another_hand_or_the_pile(options):
    table, members, states = played(options, 1)
    checked = defaultdict(int)
    for member in members:
        for step in (news for news in table.news[member.id] if isinstance(news, Step)):
            if (state := states[step.at]).turn is not None:
                hands = (hand for seat, hand in enumerate(state.hands) if seat != member.seat)
                hidden = {str(tile) for tiles in (*hands, state.pile) for tile in tiles}
                assert not hidden & set(re.findall(r"\d+/\d+", dump(framed(step))))
                checked[member.id] += len(hidden)
    assert len(checked) == 3
    assert all(checked.values())


@pytest.mark.parametrize("options", TABLES)
def test_a_set_up_reads_as_it_was_written(options):
    setup = Setup(rules_for(3, **options), 3, ("easy", "hard"))
    assert read_setup(load(dump(setup_json(setup)))) == setup


def test_a_new_option_at_its_default_is_not_sent():
    assert not {"game", "lead"} & set(setup_json(Setup(rules_for(2), 2))["rules"])


def test_a_presets_rule_for_the_lead_is_sent(served):
    welcome = served.wire("new").hello(open={"preset": "latin"})
    assert welcome["company"]["rules"]["lead"] == "rotate"


def test_a_client_that_lacks_a_game_is_told_why_it_cannot_join(served):
    code = served.wire("new").hello(open={"rules": {"game": "train"}}, can=CAN)["code"]
    refusal = served.wire(code).hello(name="Old")
    assert refusal["final"]
    assert "upgrade Pipspeak, or open the link in a browser" in refusal["text"]
    assert len(served.room(code).seating.members) == 1


def test_a_client_is_told_when_its_table_changes_to_a_game_it_lacks_and_its_seat_is_freed(served):
    master = served.wire("new")
    code = master.hello(open={}, can=CAN)["code"]
    (old := served.wire(code)).hello(name="Old")
    master.send({"type": "setup", "setup": {"rules": {"game": "fives"}}})
    assert (old.next()["reason"], old.next()) == ("game-too-new", None)
    assert [master.next()["change"] for _ in range(3)] == ["arrived", "setup", "left"]
    assert served.room(code).seating.free_seat() == 1


def test_a_table_of_a_new_game_survives_a_restart(serve):
    old = serve()
    table = {"rules": {"game": "train"}, "pace": 3600}
    first = (wire := old.wire("new")).hello(open=table, can=CAN)
    wire.send({"type": "ready", "at": 0})
    step = wire.until("step")
    old.close()
    back = serve().wire(first["code"]).hello(token=first["token"], can=CAN)
    assert (back["company"]["rules"], back["view"]) == (first["company"]["rules"], step["view"])
