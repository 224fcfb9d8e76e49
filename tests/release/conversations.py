"""What is said to a release's server, and the keys that its client is given, to be frozen."""

import asyncio

from tests.release.piped import FIRST_FIT, TURN
from tests.release.program import QUIET
from tests.release.wire import CODE, recording_relay, table_at

# Without `beat`, which comes by the clock.
ABILITIES = ["evening", "fives", "record", "train"]


def hello(name, **fields):
    usual = {"lang": "en", "token": None, "watch": False, "heard": None, "paces": False}
    usual |= {"open": None, "can": ABILITIES}
    return {"type": "hello", "protocol": 1, "name": name, **usual, **fields}


async def open_table(table, name, seed, **setup):
    opening = {"bots": ["easy"], "pace": 0, "seed": seed, **setup}
    await table.say(name, hello(name, open=opening), "new")


async def arrive(table, name, **fields):
    await table.say(name, hello(name, **fields), CODE)


async def order(table, who, kind, /, *, until=None, **fields):
    if kind in ("move", "ready", "heard"):
        fields = {"at": table.latest(who, "at"), **fields}
    await table.say(who, {"type": kind, **fields}, until=until)


async def play_round(table, *people):
    while table.latest(people[0], "view")["turn"] is not None:
        mover = next(who for who in people if table.latest(who, "view")["moves"])
        await order(table, mover, "move", move=table.latest(mover, "view")["moves"][0])


async def lobby(table):
    await open_table(table, "Ann", 1, players=4, rules={"teams": 2, "hand": 3})
    await arrive(table, "Bob")
    await arrive(table, "امید", lang="fa")
    await arrive(table, "Cy")
    await arrive(table, "Di")
    await order(table, "Bob", "chat", text="سلام, <b>all</b>")
    await order(table, "Bob", "ready")
    await order(table, "Bob", "lock")
    await order(table, "Ann", "grow")
    await order(table, "Ann", "partner", who=2)
    await order(table, "Ann", "clock", seconds=120)
    await order(table, "Ann", "lock")
    await arrive(table, "Late")
    await order(table, "Ann", "unlock")
    await order(table, "Ann", "remove", who=4)
    await arrive(table, "Cy", token=table.latest("Cy", "token"))
    await order(table, "Di", "leave")
    await order(table, "Ann", "ready")


async def match(table):
    await open_table(table, "Ann", 4, players=3, rules={"hand": 2, "limit": 12})
    await arrive(table, "Bob")
    await order(table, "Ann", "ready")
    await arrive(table, "Eve", watch=True)
    await order(table, "Eve", "move", move={"draw": True})
    mover = next(who for who in ("Ann", "Bob") if table.latest(who, "view")["moves"])
    await order(table, mover, "move", move={"draw": True}, at=0)
    await order(table, mover, "move", move={"pass": True})
    while not table.latest("Ann", "view")["winners"]:
        await play_round(table, "Ann", "Bob")
        view = table.latest("Ann", "view")
        for seat, who in enumerate(() if view["winners"] else ("Ann", "Bob")):
            if seat not in view["out"] or {0, 1} <= set(view["out"]):
                await order(table, who, "ready")
    await order(table, "Bob", "ready")
    await order(table, "Ann", "ready")


async def absences(table):
    await open_table(table, "Ann", 2, players=3)
    await arrive(table, "Bob")
    await order(table, "Ann", "ready")
    await arrive(table, "Eve")
    token = table.latest("Bob", "token")
    heard = [table.latest("Bob", "at"), table.latest("Bob", "last_chat")]
    await table.say("Bob", None, until="dropped")
    await order(table, "Ann", "chat", text="Where is Bob?")
    await arrive(table, "Bob", token=token, heard=heard)
    # Out of turn, since only the easy bot's moves are fixed for ever.
    await order(table, "Ann", "bot", who=1)
    await order(table, "Ann", "back")
    await order(table, "Bob", "move", move=table.latest("Bob", "view")["moves"][0])
    await order(table, "Bob", "leave")
    await order(table, "Ann", "give", who=3, seat=1)


async def pauses(table):
    await open_table(table, "Ann", 3, players=3, pace=3600)
    await order(table, "Ann", "ready")
    await order(table, "Ann", "heard")
    await order(table, "Ann", "skip")
    await order(table, "Ann", "listen")
    await order(table, "Ann", "clock", seconds=1, until="timed-out")
    got = table.steps[-1]["got"]["Ann"]
    # What follows the time-out depends on when the recording stopped.
    del got[[frame.get("change") for frame in got].index("timed-out") + 1 :]


async def refusals(table):
    await table.say("Old", hello("Old", protocol=0), "new")
    await table.say("New", hello("New", protocol=2), "new")
    await table.say("Lost", hello("Lost"), "111-111-111-111-111")
    await table.say("Odd", hello("Odd", open={"rules": {"limit": 0}}), "new")
    await open_table(table, "Ann", 1, preset="partners", a_later_field=True)
    await order(table, "Ann", "clock", seconds="soon")
    await order(table, "Ann", "chat", text="x" * 5000)
    await table.say("Ann elsewhere", hello("Ann", token=table.latest("Ann", "token")), CODE)


async def evening(table):
    await open_table(table, "Ann", 5, players=2)
    await arrive(table, "Bob")
    await arrive(table, "Eve")
    await order(table, "Ann", "setup", setup={"preset": "latin", "bots": ["easy"]})
    await order(table, "Eve", "sit")
    await order(table, "Ann", "place", who=2, seat=2)
    await order(table, "Eve", "watch")
    await order(table, "Bob", "hand-over", who=3)
    await order(table, "Ann", "pace", pace=2)
    await order(table, "Ann", "master", who=3)
    await order(table, "Eve", "chat", text="Mine now", key="once")


async def _round_of(table, seed, **rules):
    await open_table(table, "Ann", seed, players=2, rules=rules)
    await arrive(table, "Bob")
    await order(table, "Ann", "ready")
    await play_round(table, "Ann", "Bob")


async def fives(table):
    await _round_of(table, 6, game="fives", hand=4)


async def train(table):
    await _round_of(table, 7, game="train", set=6, hand=4)


CONVERSATIONS = (lobby, match, absences, pauses, refusals, evening, fives, train)

# {origin} and {code} are filled in when each is run.
VISITS = {
    "host": (
        "host --server {origin} --name Sam --bots easy --seed 5 --hand 3 --limit 20",
        "/Hi all\r" + "\r" + TURN * 14,
    ),
    "host-with-options": (
        "host --server {origin} --name سارا --lang fa --bots easy --seed 6 --rules partners",
        "\r" + f"{FIRST_FIT}l\r " * 4,
    ),
    "join": ("join {origin}/{code} --name Omid", "\r" + f"{FIRST_FIT}\rl " * 8 + "/Bye\r"),
}


def command_line(command, origin, code=CODE):
    return [*command.format(origin=origin, code=code).split(), *QUIET]


async def vacant_table(origin, seed):
    """Its master has left, so that a guest starts the match and plays it with bots alone."""
    async with table_at(origin) as table:
        await open_table(table, "Ann", seed, players=3, rules={"hand": 4})
        await order(table, "Ann", "leave")
        return table.real("code", CODE)


async def record_conversation(conversation, origin):
    async with table_at(origin) as table:
        await conversation(table)
        return table.steps


async def record_visit(program, home, origin, command, keys):
    code, steps = await vacant_table(origin, 7), []
    async with recording_relay(origin, steps) as relay:
        await asyncio.to_thread(program.run, home, *command_line(command, relay, code), keys=keys)
    return {"command": command, "keys": keys, "steps": steps}
