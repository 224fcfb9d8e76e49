"""Key scripts, and the games that they leave in a new home folder.

A script is a list of runs, each a command line and its keys. None asks for a hint in mid-match,
or reaches a menu's row from the end, since new rows go there.
"""

import re
from itertools import cycle
from random import Random

from tests.release.program import QUIET, lines_of

ESC, UP, DOWN, RIGHT, LEFT = "\x1b", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
HOME, END, PAGE_UP, PAGE_DOWN, BACK_TAB = "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~", "\x1b[Z"
F1, F2, F3, F4, F8, F9 = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[19~", "\x1b[20~"
LATIN = "qwertyuiopasdfhjklzxcvn0123456789 "
PERSIAN = str.maketrans(LATIN, "ضصثقفغعهخحشسیباتنمظطزرد۰۱۲۳۴۵۶۷۸۹\u200c")
RUSSIAN = str.maketrans(LATIN, "йцукенгшщзфываролдячсмт0123456789 ")

TURN = "fr\r "
TUTORIAL = "jjjw\rcf\rfl\rf\rrf\r  \r\r\rsj\r"
BROWSING = (*"jk\tfz0123456789", UP, DOWN, LEFT, RIGHT, HOME, END, BACK_TAB)
TELLING = (*"cwvestyuapnd\x7f", PAGE_UP, PAGE_DOWN)
IDLE = (*"./,bgm;", F3, F4, F8, F9, "\x1b[3~")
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
        lambda: "f\r": 8,
        lambda: "\r": 4,
        lambda: " ": 3,
        lambda: rng.choice("lr"): 5,
        lambda: rng.choice(BROWSING): 5,
        lambda: rng.choice(TELLING): 2,
        lambda: rng.choice(IDLE): 2,
        lambda: rng.choice(("x", "x", F2)): 1,
        lambda: F1 + some(("j", "k", DOWN, HOME), 2) + rng.choice((ESC, *"q\r cflr3.")): 1,
        lambda: "i" + some("f\r lrjqx.", 3) + rng.choice(("i", ESC)): 1,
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
        "kept-open": "cwsa./x" + F2 + "l",
        "closed-by-browsing": "jkl",
        "from-the-key-list": F1 + "jl",
        "after-learn-mode": "ir" + ESC + "l",
    }
    for name, keys in answers.items():
        yield f"side-{name}", [play(6, "f\r" * 3 + keys + " " + TURN * 3)]


def _new_game(seed, rows=""):
    """From the New game menu: easy bots, these rows, a seed, and Start."""
    return f"3\r1\r{rows}9jjjjj\r{seed}\r1\r"


def _written_scripts():
    short = "--hand 2 --limit 10"
    every_row = "2\r4\r5\r3\r6\r2\r7\r60\r8\r3\r9\rj\rj\rj\r2\rj\r2\rj\r2\r"
    settings = "4\r2\rSam\r9j\r4\r35\r5\r4\r" + ESC + "j\r4\rg" + ESC + ESC
    return {
        "enter-alone": [play(1, "\r" * 6 + "j\r" * 40 + " \r" * 30)],
        "line-ends": [play(2, "fr\r\n fl\n " * 15)],
        "caps-lock": [play(3, "FL\r J\rZR\r" * 15)],
        "next-matches": [play(4, TURN * 40, short)],
        "out-and-skipping": [play(5, (TURN + "x") * 40, f"--players 5 {short}")],
        "out-and-listening": [play(5, TURN * 40, f"--players 5 {short}")],
        "escape-leaves": [play(7, TURN * 2 + ESC + TURN * 5)],
        "escape-after-the-list-has-closed": [play(7, TURN + F1 + "jc" + ESC + TURN * 5)],
        "no-chat-or-table-menu": [play(8, f"/f\r.f\r{F3}fl\r{F4}j\r ,{F8}{F9}f\r" * 6)],
        "resume": [
            play(9, TURN * 3 + "jjlq", "--players 3"),
            ("resume", "\rf\r" + TURN * 12),
            ("resume", "j\r" + TURN * 5),
        ],
        "resume-a-file": [
            play(10, TURN * 2, "--record mine.jsonl"),
            play(11, TURN),
            ("resume mine.jsonl", TURN * 6),
        ],
        "menu-first-run": [("", "1k\r" + _new_game(12) + TURN * 10)],
        "menu-in-persian": [("", ("2k\r" + _new_game(13) + TURN * 10).translate(PERSIAN))],
        "menu-every-row": [("--lang en", "\r" + _new_game(14, every_row) + TURN * 15)],
        "menu-preset-and-a-mistake": [
            ("--lang en", "\r" + _new_game(15, f"4\r4\r7\r0\r45\x7f0\r8\r2{ESC}") + TURN * 15)
        ],
        "menu-two-games": [
            ("--lang en", "\r" + _new_game(16) + TURN * 2 + "q2\r" + _new_game(17) + TURN * 4)
        ],
        "menu-last-table": [
            play(18, TURN, "--players 3 --rules block"),
            ("--lang en", "j\r9jjjjj\r19\r1\r" + TURN * 6),
        ],
        "menu-continue": [
            play(20, TURN * 2),
            play(21, TURN * 2),
            ("--lang en", "\rj\r" + TURN * 3 + "q\r\r" + TURN * 2),
        ],
        "menu-settings": [
            ("--lang en", settings + "2\r" + _new_game(22) + (TURN + "g") * 8),
            play(23, (TURN + "g") * 8),
        ],
        "menu-help": [
            ("--lang en", f"5\r\rjj\r{ESC}j\rjj{ESC}j\rjqqkkk\r" + _new_game(24) + TURN * 5)
        ],
        "menu-tutorial-then-a-game": [("", "1\r" + TUTORIAL + "2\r" + _new_game(25) + TURN * 8)],
        "menu-tutorial-left": [("", "1\rjjjwqk\r" + _new_game(26) + TURN * 4)],
    }


def scripts():
    return {**_written_scripts(), **dict(_side_questions()), **dict(_random_scripts())}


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
        table = {name: header[name] for name in ("pipspeak", "seed", "rules")}
        games.append({**table, "players": players, "moves": ", ".join(map(_brief, entries))})
    return sorted(games, key=lambda game: game["seed"])


def _brief(entry):
    if "deal" in entry:
        return "deal"
    move = entry.get("play") or ("draw" if entry.get("draw") else "pass")
    return f"{entry['seat']} {move} {entry.get('side', '')}".strip()
