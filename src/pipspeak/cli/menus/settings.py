"""The settings menu. Each change holds at once, and is written to the file."""

from functools import partial

from pipspeak.cli.app import App
from pipspeak.cli.menus.editing import field_row
from pipspeak.cli.menus.form import Row, named_row, run_form
from pipspeak.cli.menus.table_rows import Changes, apply_changes, option_rows, preset_row
from pipspeak.cli.settings.declared import DEFAULTS, SETTINGS
from pipspeak.controls.keymap import (
    DEFAULT_KEYS,
    REMAPPABLE,
    Keymap,
    Keys,
    check_changes,
    read_keys,
)
from pipspeak.engine import PipspeakError
from pipspeak.engine.rules import OPTIONS
from pipspeak.narration.message import Cue


def settings_menu(app: App) -> None:
    def put(name: str, value: object) -> None:
        problems = app.change(name, value)
        app.console.preface(*problems, *(app.way_back() if name == "lang" else ()))

    rows = [
        field_row(
            app,
            field,
            partial(app.call.value, name),
            partial(put, name),
            optional=DEFAULTS[name] is None,
        )
        for name, field in SETTINGS.items()
    ]
    rows.append(named_row(app, "settings-rules", lambda: _rules_menu(app)))
    rows.append(named_row(app, "settings-keys", lambda: _keys_menu(app)))
    run_form(app, (), rows)


def _rules_menu(app: App) -> None:
    rules = app.call.settings.rules

    def change(changes: Changes) -> None:
        changes = {name: value for name, value in changes.items() if name in OPTIONS}
        apply_changes(rules, changes)
        app.console.preface(*app.save(changes, "rules"))

    run_form(app, (), [preset_row(app, rules, change), *option_rows(app, rules, change)])


def _keys_menu(app: App) -> None:
    def label(command: str) -> str:
        words = app.words
        keys = app.preferences.keymap.keys_for(words, command)
        return words.phrase("field-value", name=words.phrase(f"job-{command}"), value=keys)

    def reset() -> None:
        _remap(app, {}, dict.fromkeys(app.preferences.keymap.changes))
        app.console.preface(app.words.say("keys-were-reset"))

    rows = [Row(partial(label, name), partial(_ask_for_key, app, name)) for name in REMAPPABLE]
    run_form(app, (), [*rows, named_row(app, "keys-reset", reset)])


def _ask_for_key(app: App, command: str) -> None:
    app.say("keys-press")
    if (key := app.console.key()) == "escape":
        return
    try:
        keys = read_keys(command, key)
    except PipspeakError:
        app.console.preface(app.words.say("keys-unusable", Cue.REFUSED))
        return
    # Pressing one of the usual keys brings them all back.
    usual = keys[0] in DEFAULT_KEYS[command]
    others = {name: old for name, old in app.preferences.keymap.changes.items() if name != command}
    wanted = others if usual else others | {command: keys}
    if refusals := check_changes(app.words, wanted)[1]:
        app.refuse(refusals[0])
    else:
        _remap(app, wanted, {command: None if usual else keys[0]})


def _remap(app: App, changes: dict[str, Keys], written: Changes) -> None:
    app.preferences.keymap = Keymap(changes)
    app.console.preface(*app.save(written, "keys"))
