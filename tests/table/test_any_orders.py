"""Whatever people order, in whatever state, the table stays sound for every kind of client."""

from contextlib import suppress
from random import Random

import pytest

from pipspeak.engine import PipspeakError, rules_for
from pipspeak.narration.words import words_for
from pipspeak.net.server.table_format import Bookmark, read_table, table_json
from pipspeak.net.wire.news import NewsReader, news_json
from pipspeak.plain import name_key
from pipspeak.protocol.fields import dump, load
from pipspeak.protocol.news import Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.powers import powers
from pipspeak.protocol.setup import Hello, Setup
from tests.support.rooms import ClockedRoom


def any_setup(rng):
    seats, teams = rng.choice([(2, 0), (3, 0), (4, 2), (6, 3), (6, 2)])
    return Setup(rules_for(seats, limit=1, hand=2, teams=teams), seats, ("easy",))


def act(table, rng):
    room, members = table.room, table.room.seating.members
    member, chance = rng.choice(members), rng.random()
    if chance < 0.06:
        # The table may be locked, or the name barred.
        with suppress(PipspeakError):
            table.join(rng.choice(["Sam", "sam", "Ava", "Eve"]), watch=rng.random() < 0.3)
    elif not member.connected:
        if chance < 0.5:
            table.take(room.admit(member, Hello(member.name), table.now))
    elif chance < 0.1:
        table.take(room.drop(member, table.now))
    elif chance < 0.14:
        table.send(member, Ask.LEAVE)
    elif chance < 0.2:
        table.wait(rng.choice([1, 5, 70]))
    elif chance < 0.55 and (offered := list(powers(room.roster(), member.person()))):
        order = rng.choice(offered)
        order = order._replace(setup=any_setup(rng)) if order == Order(Ask.SETUP) else order
        table.take(room.obey(member, order, table.now))
    elif room.match and room.match.state.turn is not None:
        mover = room.seating.at(table.state.turn) or member
        table.send(mover, Ask.MOVE, move=table.state.moves[0])
        table.wait()
    else:
        table.send(member, Ask.READY)


@pytest.mark.parametrize("seed", range(12))
def test_seats_names_and_the_master_stay_sound(seed):
    rng, table = Random(seed), ClockedRoom(2, 4, limit=1, hand=2, teams=2)
    seating = table.room.seating
    for _ in range(400):
        act(table, rng)
        read_table(load(dump(table_json(seating, Bookmark(lobby=table.room.match is None)))))
        players = table.room.roster().players
        assert len({name_key(member.name) for member in seating.members}) == len(seating.members)
        assert len(players) in (0, seating.setup.seats)
        if table.room.match:
            dealt = table.room.match.header.players
            assert not any(dealt[m.seat].bot for m in seating.members if m.seat is not None)
    for told in table.news.values():
        reader = NewsReader()
        for news in told:
            read = reader.read(load(dump(news_json(news, words_for("en")))))
            assert read == news or not isinstance(news, Step | Welcome)
