"""Loads all that a session can need. The browser then keeps the memory, for later launches."""

import gc
import os
from datetime import date
from importlib import import_module
from pkgutil import walk_packages

PACKAGES = (
    *("engine", "protocol", "results", "bots", "records", "narration", "table", "controls"),
    *("session", "home", "page", "offline"),
)
# It needs processes, which a browser lacks.
LEFT_OUT = ("pipspeak.table.simulation",)


def load_everything() -> None:
    """So that no key ever waits for an import."""
    # pytz would look for each of its zone files, which nothing here uses.
    os.environ["PYTZ_SKIPEXISTSCHECK"] = "1"
    gc.disable()
    for package in (import_module(f"pipspeak.{name}") for name in PACKAGES):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            if module.name not in LEFT_OUT:
                import_module(module.name)
    _use_each_language()
    gc.collect()
    gc.freeze()
    gc.enable()


def _use_each_language() -> None:
    from pipspeak.controls.typed_line import characters
    from pipspeak.narration import dates
    from pipspeak.narration.words import languages
    from pipspeak.page.script_words import script_words
    from pipspeak.page.words import site_words

    for words in map(site_words, languages()):
        script_words(words)
        characters(words.phrase("lesson-points", count=2))
        dates.day(words, date(2026, 3, 1))
