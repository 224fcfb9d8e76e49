"""`Sounds` on the real mixer, each case in a process of its own, with the mix written to disk."""

import math
import os
import signal
import subprocess
import sys
from array import array
from textwrap import dedent
from typing import NamedTuple

import pytest

from pipspeak.output.sound import MAX_WAITING

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and descriptors")

PRELUDE = """
import os, queue, signal, sys, threading, time
from pipspeak.narration.message import Cue
from pipspeak.output import mixer, sound
from pipspeak.output.sound import Sounds
ready = queue.Queue()
sounds = Sounds(100, ready.put)
"""
PLAY_OUT = "sounds.start(); sounds.close(60)"


class Run(NamedTuple):
    stdout: str
    stderr: str
    left: array
    right: array

    @property
    def energy(self):
        return energy(self.left) + energy(self.right)


def energy(samples):
    return sum(value * value for value in samples)


def decibels(one, other):
    return 10 * math.log10(one / other)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    def run(*steps, code=0, **env):
        mix = tmp_path_factory.mktemp("mix") / "mix.raw"
        mix.touch()
        done = subprocess.run(
            [sys.executable, "-W", "error", "-c", "\n".join(map(dedent, (PRELUDE, *steps)))],
            env={**os.environ, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(mix), **env},
            capture_output=True,
            text=True,
            timeout=90,
        )
        assert done.returncode == code, done.stderr
        frames = array("h", mix.read_bytes())
        return Run(done.stdout, done.stderr, frames[0::2], frames[1::2])

    return run


def click(pan):
    return f"sounds.play([(Cue.PLAY, {pan})], interrupt=False)"


@pytest.fixture(scope="module")
def clicks(run):
    """One tile at each pan, asked for before the mixer was ready."""
    return {pan: run(click(pan), PLAY_OUT) for pan in (-1, 0, 1)}


def test_a_tile_sounds_from_its_side_and_faintly_from_the_other(clicks):
    lean = {pan: decibels(energy(mix.right), energy(mix.left)) for pan, mix in clicks.items()}
    assert lean == pytest.approx({-1: -14, 0: 0, 1: 14}, abs=0.2)


def test_a_tile_is_equally_loud_at_every_pan(clicks):
    for pan in (-1, 1):
        assert decibels(clicks[pan].energy, clicks[0].energy) == pytest.approx(0, abs=0.1)


@posix_only
def test_playing_writes_nothing_to_the_terminal(clicks):
    assert (clicks[0].stdout, clicks[0].stderr) == ("", "")


@pytest.mark.parametrize(("volume", "level"), [(50, -10), (25, -20), (1, -42)])
def test_half_the_volume_is_ten_decibels_less_and_the_least_still_sounds(
    run, clicks, volume, level
):
    mix = run(f"sounds.set_volume({volume})", click(0), PLAY_OUT)
    assert decibels(mix.energy, clicks[0].energy) == pytest.approx(level, abs=0.6)


def test_volume_zero_is_silent(run):
    mix = run("sounds.set_volume(0)", click(0), PLAY_OUT)
    assert mix.left
    assert mix.energy == 0


def test_a_burst_plays_in_order_and_spaced_out(run):
    mix = run(
        "sounds.start(); assert ready.get(); began = time.monotonic()",
        "sounds.play([(Cue.PLAY, -1), (Cue.PLAY, 0), (Cue.PLAY, 1)], interrupt=False)",
        "sounds.close(60); print(time.monotonic() - began)",
    )
    loud = [pair for pair in zip(mix.left, mix.right, strict=True) if max(pair) > 4000]
    assert loud[0][0] > loud[0][1]
    assert loud[-1][0] < loud[-1][1]
    assert float(mix.stdout) > 0.4


def test_a_flood_keeps_only_the_latest_cues(run, clicks):
    mix = run(
        "sounds.play([(Cue.PLAY, -1)] * 500, interrupt=False)",
        f"sounds.play([(Cue.PLAY, 1)] * {MAX_WAITING}, interrupt=False)",
        PLAY_OUT,
    )
    assert decibels(energy(mix.right), energy(mix.left)) == pytest.approx(14, abs=0.2)
    assert mix.energy > 2 * clicks[1].energy


def test_a_cue_that_is_long_overdue_is_dropped_unless_it_is_the_latest(run, clicks):
    mix = run("sound.MAX_LATE_SECONDS = -1", click(-1), click(0), click(1), PLAY_OUT)
    assert energy(mix.left) == energy(clicks[1].left)


def test_an_interruption_drops_the_cues_that_wait(run, clicks):
    mix = run(click(-1), "sounds.play([(Cue.PLAY, 1)], interrupt=True)", PLAY_OUT)
    assert energy(mix.left) == energy(clicks[1].left)


@pytest.mark.parametrize("fault", ["pass", "bad.write_text('no sound')"], ids=["lost", "damaged"])
def test_a_bad_file_costs_only_its_own_cue(run, clicks, tmp_path, fault):
    mix = run(
        f"import pathlib; bad = pathlib.Path({str(tmp_path / 'win.wav')!r}); {fault}",
        "find = mixer.cue_path; mixer.cue_path = lambda cue: bad if cue is Cue.WIN else find(cue)",
        "sounds.play([(Cue.WIN, 0), (Cue.PLAY, 0)], interrupt=False)",
        PLAY_OUT,
    )
    assert mix.energy == clicks[0].energy
    assert "Traceback" not in mix.stderr


def test_a_mixer_that_dies_mid_game_is_opened_again_for_the_next_cue(run, clicks):
    mix = run(
        "sounds.start(); assert ready.get(); sys.modules['pygame'].mixer.quit()",
        click(0),
        "sounds.close(60); assert ready.empty()",
    )
    assert mix.energy == clicks[0].energy
    assert "Traceback" not in mix.stderr


def test_a_device_that_comes_after_the_launch_plays_the_next_cue(run, clicks, tmp_path):
    mix = run(
        "device = os.environ['SDL_DISKAUDIOFILE']",
        f"os.environ['SDL_DISKAUDIOFILE'] = {str(tmp_path / 'unplugged/mix')!r}",
        "sounds.start(); assert not ready.get(); os.environ['SDL_DISKAUDIOFILE'] = device",
        click(0),
        "sounds.close(60); assert ready.get()",
    )
    assert mix.energy == clicks[0].energy


def test_no_device_is_reported_once_and_without_noise(run):
    mix = run(
        click(0),
        PLAY_OUT,
        click(0),
        "print(list(ready.queue), flush=True); os.write(2, b'restored')",
        SDL_AUDIODRIVER="alsa",
        AUDIODEV="no-such-device",
    )
    assert (mix.stdout, mix.stderr) == ("[False]\n", "restored")


def test_a_broken_pygame_is_reported_like_no_device(run):
    mix = run("sys.modules['pygame'] = None", PLAY_OUT, "print(list(ready.queue))")
    assert (mix.stdout, mix.stderr) == ("[False]\n", "")


@posix_only
def test_a_stuck_device_holds_up_neither_the_game_nor_its_words_nor_its_exit(run):
    mix = run(
        """
        mixer._import_pygame()
        stuck = threading.Event()
        sys.modules["pygame"].mixer.init = lambda **_: (stuck.set(), threading.Event().wait())
        sounds.start()
        stuck.wait()
        sounds.play([(Cue.PLAY, 0)], interrupt=True)
        print("Your turn")
        os.write(2, b"ALSA lib: underrun occurred")
        sounds.close(0.05)
        sys.exit("The disk is full.")
        """,
        code=1,
    )
    assert (mix.stdout, mix.stderr) == ("Your turn\n", "The disk is full.\n")


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_the_mixer_leaves_signals_alone(run, name):
    run(
        f"signal.signal(signal.{name}, signal.SIG_DFL); sounds.start(); assert ready.get()",
        f"signal.raise_signal(signal.{name})",
        code=-getattr(signal, name),
    )


@posix_only
def test_leaving_in_the_middle_of_a_cue_is_clean(run):
    mix = run(
        "sounds.play([(Cue.WIN, 0)], interrupt=False); sounds.start(); assert ready.get()",
        "while not sys.modules['pygame'].mixer.get_busy(): time.sleep(0.005)",
    )
    assert mix.stderr == ""


def test_sound_can_start_again_straight_after_closing(run, clicks):
    mix = run(
        "sounds.start(); assert ready.get(); sounds.close(); sounds = Sounds(100, ready.put)",
        click(0),
        PLAY_OUT,
    )
    assert mix.energy == clicks[0].energy


def test_pygame_loads_late_with_no_window_and_no_heavy_library(run, tmp_path):
    for library in ("numpy", "pkg_resources"):
        (tmp_path / f"{library}.py").write_text(f"print('{library} was imported')")
    mix = run(
        f"sys.path.insert(0, {str(tmp_path)!r}); assert 'pygame' not in sys.modules",
        "sounds.start(); assert ready.get(); print(sys.modules['pygame'].display.get_init())",
    )
    assert mix.stdout == "False\n"


def test_the_sound_thread_sleeps_without_a_timer_while_idle(run):
    mix = run(
        """
        timeouts = queue.Queue()
        wait = sounds._changed.wait
        sounds._changed.wait = lambda timeout=None: (timeouts.put(timeout), wait(timeout))
        sounds.start()
        print(timeouts.get())
        """
    )
    assert mix.stdout == "None\n"
