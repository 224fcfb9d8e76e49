"""One recipe for each cue. A part is (start in seconds, gain, signal).

What happens to tiles sounds like tiles. What happens to players is a few notes: rising for
good news, falling for bad. No two cues share instrument, rhythm and direction.
"""

from collections.abc import Callable
from random import Random

from dsp import Signal, mix
from instruments import bar, bell, block, click, knock, shuffle, slide


def deal(rng: Random) -> Signal:
    return shuffle(rng, 0.8, collisions=34)


def lead(rng: Random) -> Signal:
    slap = mix((0, 1, knock(rng, 0.85)), (0.001, 0.9, click(rng, 0.8)))
    rattle = ((0.07, 0.7), (0.12, 0.5), (0.155, 0.32), (0.18, 0.18))
    return mix((0, 1, slap), *((start, gain, click(rng, 0.85)) for start, gain in rattle))


def play(rng: Random) -> Signal:
    return mix((0, 0.35, knock(rng, 1.3)), (0, 0.7, click(rng, 0.92)), (0.024, 1, click(rng)))


def draw(rng: Random) -> Signal:
    return mix((0, 1, slide(rng, 0.2, 1100, 3000)), (0.2, 0.4, click(rng, 1.3)))


def lost_turn(rng: Random) -> Signal:
    return mix((0, 1, slide(rng, 0.22, 2000, 600)), (0.21, 0.3, bar("A3", 0.04)))


def pass_(rng: Random) -> Signal:
    return mix((0, 1, knock(rng)), (0.14, 0.9, knock(rng, 0.96)))


def pile_empty(rng: Random) -> Signal:
    bounces = ((0, 1), (0.12, 0.8), (0.21, 0.62), (0.275, 0.45), (0.325, 0.3), (0.36, 0.18))
    return mix(*((start, gain, block(640 - 300 * start)) for start, gain in bounces))


def last_tile(rng: Random) -> Signal:
    return mix(*((0.075 * beat, 0.7 + 0.15 * beat, bell("A6", 0.045)) for beat in range(3)))


def your_turn(rng: Random) -> Signal:
    return mix((0, 0.8, bell("G5", 0.05)), (0.1, 1, bell("C6", 0.07)))


def round_end(rng: Random) -> Signal:
    chord = ("C4", "G4", "C5", "E5")
    return mix(*((0.018 * index, 1, bar(name, 0.12)) for index, name in enumerate(chord)))


def out(rng: Random) -> Signal:
    return mix((0, 1, bar("Bb4", 0.06)), (0.2, 1.2, bar("Eb4", 0.08)))


def win(rng: Random) -> Signal:
    run = [(0.1 * index, 0.8, bar(name)) for index, name in enumerate(("C5", "E5", "G5"))]
    return mix(*run, *((0.33, 0.6, bell(name, 0.15)) for name in ("C5", "G5", "C6", "E6")))


def match_lost(rng: Random) -> Signal:
    fall = [(0.2 * index, 0.8, bell(name)) for index, name in enumerate(("E5", "C5"))]
    return mix(*fall, (0.42, 1, bell("A4", 0.13)), (0.42, 0.6, bar("A3", 0.13)))


def refused(rng: Random) -> Signal:
    return mix((0, 1, bar("E4", 0.025)), (0, 0.9, bar("F4", 0.025)))


def _run(*notes: str) -> Signal:
    return mix(*((0.055 * index, 1, bar(name, 0.035)) for index, name in enumerate(notes)))


def arrive(rng: Random) -> Signal:
    return _run("G4", "C5", "E5", "G5", "C6")


def depart(rng: Random) -> Signal:
    return _run("C6", "G5", "E5", "C5", "G4")


def chat(rng: Random) -> Signal:
    return bar("B5", 0.035)


def clock(rng: Random) -> Signal:
    ticks = enumerate((1500, 1120, 1500))
    return mix(*((0.2 * beat, 1, block(hertz, 0.009)) for beat, hertz in ticks))


def score(rng: Random) -> Signal:
    return mix((0, 0.8, bell("B6", 0.02)), (0.05, 1, bell("E7", 0.05)))


def spinner(rng: Random) -> Signal:
    return mix(*((0.04 * turn, 0.6 + 0.08 * turn, block(500 * 1.26**turn)) for turn in range(6)))


def marker_on(rng: Random) -> Signal:
    return mix((0, 0.7, block(520)), (0.11, 1, block(2100, 0.03)))


def marker_off(rng: Random) -> Signal:
    return mix((0, 0.8, block(2100)), (0.13, 1, block(480, 0.03)))


def must_cover(rng: Random) -> Signal:
    return mix((0, 1, bar("D5", 0.03)), (0.09, 1, bar("D5", 0.03)), (0.25, 1, bar("Ab5", 0.04)))


def covered(rng: Random) -> Signal:
    return mix((0, 0.7, bar("D6", 0.02)), (0.085, 1, bar("D4", 0.04)))


RECIPES: dict[str, Callable[[Random], Signal]] = {
    "deal": deal,
    "lead": lead,
    "play": play,
    "draw": draw,
    "lost-turn": lost_turn,
    "pass": pass_,
    "pile-empty": pile_empty,
    "last-tile": last_tile,
    "your-turn": your_turn,
    "round-end": round_end,
    "out": out,
    "win": win,
    "match-lost": match_lost,
    "refused": refused,
    "arrive": arrive,
    "depart": depart,
    "chat": chat,
    "clock": clock,
    "score": score,
    "spinner": spinner,
    "marker-on": marker_on,
    "marker-off": marker_off,
    "must-cover": must_cover,
    "covered": covered,
}
