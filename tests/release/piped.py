"""Key scripts, and the games that they leave in a new home folder.

A script is a list of runs, each a command line and its keys. None opens a menu, asks for a hint,
or has a digit straight after u or another digit: a release gave such piped keys other meanings.
Each search or step follows Home or End, and none is left on a tile that may be refused, since the
changelog lists those two breaks.
"""

import re
from itertools import cycle
from random import Random

from tests.release.program import FIRST, QUIET, lines_of

ESC, UP, DOWN, RIGHT, LEFT = "\x1b", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
HOME, END, PAGE_UP, PAGE_DOWN, BACK_TAB = "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~", "\x1b[Z"
F1, F2, F3, F8, F9 = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1b[19~", "\x1b[20~"
LATIN = "qwertyuiopasdfhjklzxcvn0123456789 "
PERSIAN = str.maketrans(LATIN, "ضصثقفغعهخحشسیباتنمظطزرد۰۱۲۳۴۵۶۷۸۹\u200c")
RUSSIAN = str.maketrans(LATIN, "йцукенгшщзфываролдячсмт0123456789 ")

FIRST_FIT = END + "f"
TURN = FIRST_FIT + "r\r "
ANY_TURN = FIRST_FIT + "\r\rr "
"""The second Enter answers a list of ends, and r the line game's question."""
BROWSING = (*"jk\tfz", *(f"{n}t" for n in range(10)), UP, DOWN, LEFT, RIGHT, HOME, END, BACK_TAB)
TELLING = (*"cwvestyapnd\x7f", "ut", PAGE_UP, PAGE_DOWN)
IDLE = (*"/,bgm;", F3, F8, F9, "\x1b[3~")
TABLES = (
    "",
    "--limit 30",
    "--players 3 --hand 3 --limit 25",
    "--players 4 --limit 40",
    "--rules block --limit 30",
    "--rules draw --limit 30",
    "--rules partners --limit 40",
    "--players 6 --teams 3 --team-out all --hand 3 --limit 40",
    "--players 5 --set 9 --hand 4 --draw until --limit 50",
    "--players 3 --copies 2 --no-free-draw --verbosity brief --limit 30",
    "--players 16 --hand 2 --limit 20",
    "--hand 1 --limit 10 --scoring race --board",
)


def play(seed, keys, table=""):
    return f"play --bots easy --seed {seed} {table}".strip(), keys


def random_keys(rng, count):
    def some(keys, most):
        return "".join(rng.choices(keys, k=rng.randint(0, most)))

    gestures = {
        lambda: FIRST_FIT + "\r": 8,
        lambda: "\r": 4,
        lambda: " ": 3,
        lambda: rng.choice("lr"): 5,
        lambda: HOME + some(BROWSING, 3) + rng.choice(("\r", "\rl", "\rr")) + FIRST_FIT: 5,
        lambda: rng.choice(TELLING): 2,
        lambda: rng.choice(IDLE): 2,
        lambda: rng.choice(("x", "x", F2)): 1,
        lambda: F1 + some(("j", "k", DOWN, HOME), 2) + rng.choice((ESC, *"q\r clr")): 1,
        lambda: "i" + some("f\r lrjqx", 3) + rng.choice(("i", ESC)): 1,
    }
    return "".join(make() for make in rng.choices(list(gestures), list(gestures.values()), k=count))


def _random_scripts():
    layouts = [("latin", {})] * len(TABLES) + [("persian", PERSIAN)] * 2 + [("russian", RUSSIAN)]
    for seed, ((name, layout), table) in enumerate(zip(layouts, cycle(TABLES)), 1):
        # A key that sends a sequence is the same on every layout.
        parts = re.split(r"(\x1b\[\d+~)", random_keys(Random(seed), 200))
        keys = "".join(part if part.endswith("~") else part.translate(layout) for part in parts)
        yield f"random-{seed}-{name}", [play(seed, keys, table)]


def _side_questions():
    """With this seed, the third Enter asks for a side. What follows tells the outcomes apart."""
    answers = {
        "left": "l",
        "cancelled": ESC + "l",
        "cancelled-by-q": "ql",
        "asked-again": "\r" + ESC + "\rl",
        "kept-open": "cwsa/x" + F2 + "l",
        "closed-by-browsing": "jkl",
        "from-the-key-list": F1 + "jl",
        "after-learn-mode": "ir" + ESC + "l",
    }
    for name, keys in answers.items():
        yield f"side-{name}", [play(5, (FIRST_FIT + "\r") * 3 + keys + " " + TURN * 3)]


def _written_scripts():
    short = "--hand 2 --limit 10"
    each_tile = "".join(HOME + "j" * steps + "\r" for steps in range(7))
    return {
        "enter-alone": [play(1, "\r" * 6 + each_tile * 6 + " \r" * 30)],
        "line-ends": [play(2, f"{END}fr\r\n {END}fl\n " * 15)],
        "caps-lock": [play(3, f"{END}FL\r {HOME}J\r{END}ZR\r" * 15)],
        "next-matches": [play(4, TURN * 40, short)],
        "out-and-skipping": [play(5, (TURN + "x") * 40, f"--players 5 {short}")],
        "out-and-listening": [play(5, TURN * 40, f"--players 5 {short}")],
        "escape-leaves": [play(7, TURN * 2 + ESC + TURN * 5)],
        "escape-after-the-list-has-closed": [play(7, TURN + F1 + "jc" + ESC + TURN * 5)],
        "no-chat": [play(8, f"/{END}f\r{F3}{END}fl\r{HOME}j\r ,{F8}{F9}{END}f\r" * 6)],
        "resume": [
            play(9, TURN * 3 + HOME + "jjlq", "--players 3"),
            ("resume", f"\r{FIRST_FIT}\r" + TURN * 12),
            ("resume", HOME + "j\r" + TURN * 5),
        ],
        "resume-a-file": [
            play(10, TURN * 2, "--record mine.jsonl"),
            play(11, TURN),
            ("resume mine.jsonl", TURN * 6),
        ],
    }


def _scripts_of_other_games():
    for seed, table in enumerate(("fives --limit 40", "train --players 3 --set 6 --hand 4"), 30):
        keys = random_keys(Random(seed), 200) + ANY_TURN * 10
        yield f"random-{table.split()[0]}", [play(seed, keys, f"--game {table}")]


def scripts(release):
    """Each is frozen once, by the first release that could run it."""
    if release == FIRST:
        return {**_written_scripts(), **dict(_side_questions()), **dict(_random_scripts())}
    return dict(_scripts_of_other_games())


def games_made(program, home, runs):
    for command, keys in runs:
        program.run(home, *command.split(), *QUIET, keys=keys)
    return games_under(home.parent)


def games_under(folder):
    """Each record in the order of the seeds: its header, and its deals and moves in brief."""
    games = []
    for path in folder.rglob("*.jsonl"):
        header, *entries = lines_of(path)
        # A bot's name is wording.
        players = [player.get("bot", "person") for player in header["players"]]
        table = {name: header.get(name) for name in ("pipspeak", "seed", "rules")}
        games.append({**table, "players": players, "moves": ", ".join(map(_brief, entries))})
    return sorted(games, key=lambda game: (game["seed"] or 0, game["moves"]))


def _brief(entry):
    if "deal" in entry:
        return "deal"
    move = entry.get("play") or ("draw" if entry.get("draw") else "pass")
    return f"{entry['seat']} {move} {entry.get('side', '')}".strip()
