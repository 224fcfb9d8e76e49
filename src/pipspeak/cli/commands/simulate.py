"""`pipspeak simulate` plays bots against each other."""

import json
from itertools import cycle, islice
from pathlib import Path

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.controls.table_choice import chosen_by, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.engine.rules import PLAYERS, PRESETS
from pipspeak.folder.files import user_path
from pipspeak.records.errors import RecordError
from pipspeak.table.headers import fresh_seed
from pipspeak.table.simulation import Simulation, simulate


def run(launch: Launch) -> None:
    simulation, words = _plan(launch), launch.words
    launch.warn(*launch.settings_problems())
    launch.warn(words.say("simulate-start", count=simulation.matches))
    progress, count = Progress(launch, seconds_before=5), simulation.matches
    for done, wins in enumerate(simulate(simulation), 1):  # noqa: B007
        if done < count:
            progress(count, "simulate-progress", done=done)
    launch.warn(words.say("simulate-progress", done=count, count=count))
    numbers = [int(won) if won.denominator == 1 else float(won) for won in wins]
    if launch.flags.get("json"):
        print(json.dumps({"matches": simulation.matches, "wins": numbers}))
        return
    for place, (level, won) in enumerate(zip(simulation.levels, numbers, strict=True), 1):
        named = words.phrase(f"value-bots-{level}")
        shares = {"wins": round(won, 1), "percent": round(100 * won / simulation.matches, 1)}
        print(words.text("simulate-result", place=place, level=named, **shares))


def _plan(launch: Launch) -> Simulation:
    """The rules in the settings are left out, so that a seed gives one result everywhere."""
    flags = launch.flags
    preset_seats = PRESETS[flags.get("rules", "playroom")].get("players", 0)
    seats = flags.get("players", max(len(flags["bots"]), int(preset_seats)))
    if seats not in PLAYERS.allowed:
        raise PipspeakError("too-few-bots")
    plan = setup_for(chosen_by({**flags, "players": seats}, {}), people=0)
    levels = tuple(islice(cycle(plan.levels), seats))
    folder = _empty_folder(user_path(flags["records"])) if "records" in flags else None
    return Simulation(plan.rules, levels, flags["matches"], flags.get("seed", fresh_seed()), folder)


def _empty_folder(folder: Path) -> Path:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise RecordError("folder-not-empty", folder)
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RecordError("unwritable", folder, cause=error) from error
    return folder
