"""The files that a player and a server keep: how they are made, and how they are used later."""

import asyncio
import json
import os

from tests.release import conversations as said
from tests.release.piped import ESC, TURN, games_made, games_under
from tests.release.program import FROZEN, QUIET, frozen
from tests.release.wire import CODE, table_at

FOLDER, ORIGIN = "{folder}", "{origin}"

# Every setting, two rules and a key, each changed in the menu.
_SETTINGS_KEYS = (
    f"4\r2\rسارا\r3\r4\r4\r0\r5\r6\r30\r7\r80\r8\r2\r9\rj\r4\r35\r5\r4\r{ESC}j\r8\rg{ESC}1\r2\r"
)
SETTINGS_AS_FLAGS = (
    "--lang fa --name سارا --output text --pace 0 --no-sound --volume 30 --rate 80 "
    "--verbosity brief --board --limit 35 --hand 4"
)

LATER = {
    "resume": [("resume", TURN * 5)],
    "continue-elsewhere": [("--lang en", "\rj\r" + TURN * 5)],
    "last-table": [("--lang en", "2\r9jjjjj\r30\r1\r" + TURN * 5)],
    "host-again": [("host --resume --port 0", TURN * 5)],
}


def make_settings(program, home):
    home.mkdir()
    (home / "settings.toml").write_text("# My own comment.\n", "utf-8")
    program.run(home, "--lang", "en", "--output", "text", keys=_SETTINGS_KEYS)
    return home / "settings.toml"


def make_folders(program, folder):
    """Fills folder/home and folder/server, and gives what is needed to use them again."""
    home, easy = folder / "home", "--bots easy --seed"
    runs = [
        (f"play {easy} 5 --hand 2 --limit 1", TURN),
        (f"play {easy} 10 --name سارا --record elsewhere.jsonl", TURN * 2),
        (f"play {easy} 11 --rules partners --limit 60", TURN * 9),
        (f"host {easy} 12 --name Sam --players 3 --port 0", "\r" + TURN * 3),
    ]
    games_made(program, home, runs)
    with program.serving(folder / "server") as server:
        code = asyncio.run(said.vacant_table(server.origin, 14))
        visits = [
            (f"host --server {server.origin} {easy} 13 --name Sam", "\r" + TURN * 3),
            (f"join {server.origin}/{code} --name Omid", "\r" + TURN * 2),
        ]
        games_made(program, home, visits)
        guarded = asyncio.run(_guarded_table(server))
    return {"origin": server.origin, "joined": code, "guarded": guarded}


async def _guarded_table(server):
    """Locked, with a spectator and a removed guest, and in play when its server stops."""
    async with table_at(server.origin) as table:
        await said.open_table(table, "Ann", 15, players=3, clock=600, rules={"set": 9})
        await said.arrive(table, "Bob")
        await said.arrive(table, "Cy")
        await said.arrive(table, "Eve", watch=True)
        await said.order(table, "Ann", "remove", who=3)
        await said.order(table, "Ann", "lock")
        await said.order(table, "Ann", "ready")
        server.process.terminate()
        await asyncio.to_thread(server.process.wait)
        people = ("Ann", "Bob", "Cy", "Eve")
        tokens = {who: table.real("token", table.latest(who, "token")) for who in people}
        return {"code": table.real("code", CODE), "tokens": tokens}


async def record_return(origin, guarded):
    async with table_at(origin) as table:
        for who, token in {**guarded["tokens"], "Stranger": None}.items():
            await table.say(who, said.hello(who, token=token), guarded["code"])
        mover = next(who for who in ("Ann", "Bob") if table.latest(who, "view")["moves"])
        await said.order(table, mover, "move", move=table.latest(mover, "view")["moves"][0])
        return table.steps


def keep(folder, origin, target):
    """Copies the files without this machine's path and port. Gives their modes and times."""
    kept = {}
    for path in sorted(folder.rglob("*")):
        name, status = path.relative_to(folder).as_posix(), path.stat()
        kept[name] = {"mode": f"{status.st_mode & 0o777:o}", "changed": status.st_mtime_ns}
        if path.is_file():
            text = path.read_text("utf-8").replace(str(folder), FOLDER).replace(origin, ORIGIN)
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_text(text, "utf-8", newline="\n")
    return kept


def restore(release, folder, part, origin=""):
    """Puts back the files whose names start with `part`, in their old order of age."""
    kept = frozen(release, "files.json")
    for age, name in enumerate(sorted(kept, key=lambda name: -kept[name]["changed"])):
        source, path = FROZEN / release / "files" / name, folder / name
        if name.startswith(part) and source.is_file():
            text = source.read_text("utf-8").replace(FOLDER, str(folder)).replace(ORIGIN, origin)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
            path.chmod(int(kept[name]["mode"], 8))
            # Not the old times themselves: a server forgets a table that has long been idle.
            changed = path.stat().st_mtime - age
            os.utime(path, (changed, changed))


def use_later(program, release, home, runs):
    restore(release, home.parent, ("home", "elsewhere"))
    return games_made(program, home, runs)


def return_by_token(program, release, home, joined):
    """The master and a guest each go back to a served table, and play on."""
    restore(release, home.parent, "server")
    with program.serving(home.parent / "server") as server:
        restore(release, home.parent, "home/tokens", server.origin)
        for command in ("host --server {} --resume", f"join {{}}/{joined} --name Omid"):
            program.run(home, *command.format(server.origin).split(), *QUIET, keys=TURN * 3)
    return games_under(home.parent)


def json_outputs(program, release, home):
    records = sorted((FROZEN / release / "files").rglob("*.jsonl"))
    outputs = {path.name: program.run(home, "replay", path, "--json") for path in records[:4]}
    simulate = "simulate --bots easy,easy --matches 4 --seed 1 --limit 30 --json"
    outputs["simulate"] = program.run(home, *simulate.split())
    return {name: json.loads(output) for name, output in outputs.items()}
