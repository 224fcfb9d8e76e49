"""Has a release fill a home folder and a server's folder, as its players would."""

import asyncio
import re
import time
from bisect import bisect_left

from tests.release import club
from tests.release import conversations as said
from tests.release.piped import ANY_TURN, ESC, HOME, TURN, games_made
from tests.release.program import LINK, QUIET
from tests.release.questions import PLAIN, at_the_menu
from tests.release.wire import CODE, table_at

_EASY = f"{PLAIN} --bots easy --seed"
# The line game is version 1, unless it has a rule that the first release lacked.
_FINISHED = (
    "4 --limit 1 --hand 7",
    "21 --lead rotate --hand 3 --limit 15",
    "22 --game fives --hand 4 --limit 15",
    "23 --game train --set 6 --hand 3",
    "24 --hand 2 --limit 5 --record finished-elsewhere.jsonl",
)
_UNFINISHED = (
    ("10 --hand 7 --record elsewhere.jsonl", 2),
    ("25 --lead winner --players 4 --hand 3 --limit 200", 9),
    ("26 --game fives --players 3", 9),
    ("27 --game train --players 3", 5),
    ("11 --rules partners --hand 7 --limit 60", 9),
)


def make_settings(program, home):
    """Every setting, two games' rules and two keys, each changed in the menu."""
    home.mkdir()
    (home / "settings.toml").write_text("# My own comment.\n", "utf-8")
    typed = {"Name": "سارا", "Seconds": "0", "Sound volume": "30", "System voice": "80"}
    switched = (
        "Sounds",
        "Messages",
        "brief",
        "Others",
        "summary",
        "Your turn",
        "All Fives",
        "Board",
    )
    with program.running(home, "--lang", "en", "--output", "text") as ear:

        def put(label, keys):
            ear.choose(label)
            ear.press(keys)

        ear.choose("Settings")
        for label, text in typed.items():
            put(label, f"{text}\r")
        ear.choose("Your usual rules", "Game", "All Fives")
        put("Score limit", "250\r")
        ear.choose("Game", "Mexican Train")
        put("Tiles each", "5\r")
        ear.choose("Game", "line game")
        put("Score limit", "35\r")
        put("Tiles each", "4\r")
        ear.row()
        ear.press(ESC)
        ear.choose("Keys")
        put("scores", "g")
        put("the ends", "\x1b[15~")
        ear.row()
        ear.press(ESC)
        ear.choose("Output", "text", *switched)
        put("Language", "j\r")
        assert ear.finish() == 0


def make_folders(program, folder, new_home):
    """Fills folder/home and folder/server, and gives what is needed to use them again."""
    home = folder / "home"
    make_settings(program, home)
    for table in _FINISHED:
        _finish(program, home, f"play {_EASY} {table}", new_home)
    _review_and_practise(program, home)
    for table, turns in _UNFINISHED:
        time.sleep(club.APART)
        games_made(program, home, [(f"play {_EASY} {table}", ANY_TURN * turns)])
    hosted = _host_with_chat(program, home)
    with program.serving(folder / "server") as server:
        origin = server.origin
        joined = asyncio.run(said.vacant_table(origin, 14))
        visits = [
            (f"host --server {origin} {_EASY} 13 --name Ali --players 3", "\r" + TURN * 2),
            (f"join {origin}/{joined} {PLAIN} --name Omid", "\r" + TURN * 2),
        ]
        games_made(program, home, visits)
        facts = club.found(origin)
        program.run(home, "account", "login", "--name", "Sam", keys=f"{club.PASSWORD}\n")
        program.run(folder / "server", "club", "ban", "--name", "Rex")
        program.run(home, "stats")
        guarded = asyncio.run(_guarded_table(server))
    return origin, facts | {"joined": joined, "guarded": guarded, "hosted": hosted}


def _finish(program, home, command, new_home):
    """With no key to spare, since one more Enter would start another match."""
    keys, settings = ANY_TURN * 150, (home / "settings.toml").read_bytes()

    def ends(count):
        (trial := new_home()).mkdir()
        (trial / "settings.toml").write_bytes(settings)
        return "plays again" in program.run(trial, *command.split(), *QUIET, keys=keys[:count])

    count = bisect_left(range(len(keys)), True, key=ends)
    assert count < len(keys), command
    games_made(program, home, [(command, keys[:count])])


def _review_and_practise(program, home):
    first = min((home / "games").glob("*.jsonl"), key=lambda path: path.stat().st_mtime_ns)
    lessons = program.run(home, "review", first, *PLAIN.split()[:2])
    low, high, side = re.search(r"Better: (\d)/(\d) ?(l|r)?", lessons).groups("")
    with at_the_menu(program, home) as ear:
        ear.choose("Practice")
        hand = re.findall(r"\d/\d", ear.hear(r"Hand: .*"))
        ear.press(HOME + "j" * hand.index(f"{low}/{high}") + f"{side}\r")
        ear.hear("for the next")


def _host_with_chat(program, home):
    async def watch(link):
        origin, _, code = link.rpartition("/")
        async with table_at(origin) as table:
            await table.say("Eve", said.hello("Eve", watch=True), code)
            await said.order(table, "Eve", "chat", text="سلام, host")
            host.press("/Welcome, Eve\r\r" + TURN * 3)
            await asyncio.to_thread(host.finish)
            return table.real("token", table.latest("Eve", "token"))

    command = f"host {_EASY} 12 --name Sam --players 3 --hand 7 --port 0"
    with program.running(home, *command.split(), *QUIET) as host:
        return asyncio.run(watch(host.wait_for(LINK)))


async def _guarded_table(server):
    """Locked, with chat, a spectator and a removed guest, and in play when its server stops."""
    async with table_at(server.origin) as table:
        await said.open_table(table, "Ann", 15, players=3, clock=600, rules={"set": 9})
        await said.arrive(table, "Bob")
        await said.arrive(table, "Cy")
        await said.arrive(table, "Eve", watch=True)
        await said.order(table, "Bob", "chat", text="سلام, <b>all</b>", key="first")
        await said.order(table, "Ann", "remove", who=3)
        await said.order(table, "Ann", "lock")
        await said.order(table, "Ann", "ready")
        await said.order(table, "Eve", "chat", text="Good luck")
        server.process.terminate()
        await asyncio.to_thread(server.process.wait)
        people = ("Ann", "Bob", "Cy", "Eve")
        tokens = {who: table.real("token", table.latest(who, "token")) for who in people}
        return {"code": table.real("code", CODE), "tokens": tokens}


async def record_return(origin, guarded):
    async with table_at(origin) as table:
        for who, token in {**guarded["tokens"], "Stranger": None}.items():
            await table.say(who, said.hello(who, token=token, watch=who == "Eve"), guarded["code"])
        mover = next(who for who in ("Ann", "Bob") if table.latest(who, "view")["moves"])
        await said.order(table, mover, "move", move=table.latest(mover, "view")["moves"][0])
        return table.steps
