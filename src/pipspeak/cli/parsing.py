"""Reads the command line. argparse splits it; every refusal is worded by the catalogue."""

import argparse
from collections.abc import Sequence
from typing import Any

from pipspeak.cli.flags import LANG, MENU, SUBCOMMANDS, flag_of
from pipspeak.controls.fields import Field, OneOf, Text
from pipspeak.engine import PipspeakError

TYPED_COMMANDS = tuple(name for name in SUBCOMMANDS if name != MENU)


def split_command(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """The command and its arguments. `--lang` may stand before the command too."""
    first = arguments[0] if arguments else ""
    at = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    if at >= len(arguments) or arguments[at].startswith("-"):
        return MENU, list(arguments)
    if (command := arguments[at].lower()) not in TYPED_COMMANDS:
        raise PipspeakError("unknown-command", value=arguments[at], allowed=TYPED_COMMANDS)
    return command, [*arguments[:at], *arguments[at + 1 :]]


def peek_language(arguments: Sequence[str]) -> str | None:
    """Found ahead of parsing, so that a refusal comes in the language asked for."""
    for before, argument in zip(["", *arguments], arguments, strict=False):
        if before == "--lang" or argument.startswith("--lang="):
            try:
                return str(LANG.read(argument.removeprefix("--lang="), "--lang"))
            except PipspeakError:
                return None
    return None


def is_switch(field: Field) -> bool:
    return isinstance(field, OneOf) and field.is_switch


def spellings(field: Field) -> dict[str, bool]:
    """A flag's forms. For a switch, each with the value that it sets."""
    forms = {flag_of(field.name): True}
    if isinstance(field, OneOf) and field.is_switch and False in field.allowed:
        forms[flag_of(f"no-{field.name}")] = False
    return forms


def parse_flags(command: str, arguments: Sequence[str]) -> dict[str, Any]:
    declared = SUBCOMMANDS[command]
    fields = {field.name: field for field in declared.flags}
    forms = {form: field for field in declared.flags for form in spellings(field)}
    typed = "" if command == MENU else command
    parser = argparse.ArgumentParser(
        add_help=False, allow_abbrev=False, exit_on_error=False, formatter_class=_formatter
    )
    for form, field in forms.items():
        if is_switch(field):
            parser.add_argument(
                form, dest=field.name, action="store_const", const=spellings(field)[form]
            )
        else:
            parser.add_argument(form, dest=field.name)
    try:
        given, rest = parser.parse_known_args(arguments)
    except argparse.ArgumentError as error:
        form = error.argument_name or ""
        takes_none = form in forms and is_switch(forms[form])
        reason = "flag-takes-no-value" if takes_none else "flag-needs-value"
        raise PipspeakError(reason, name=form, command=typed) from None
    flags = {
        name: fields[name].read(value, flag_of(name))
        for name, value in vars(given).items()
        if value is not None
    }
    if declared.argument and rest and (rest[0] == "--" or not rest[0].startswith("-")):
        rest = rest[1:] if rest[0] == "--" and len(rest) > 1 else rest
        flags[declared.argument] = Text("").read(rest.pop(0), declared.argument.upper())
    if rest:
        raise _not_understood(next((a for a in rest if a.startswith("-")), rest[0]), forms, typed)
    for name in declared.required:
        if name not in flags:
            called = name.upper() if name == declared.argument else flag_of(name)
            raise PipspeakError("flag-missing", name=called, command=command)
    return flags


def _not_understood(argument: str, forms: dict[str, Field], command: str) -> PipspeakError:
    from difflib import get_close_matches

    flag = argument.partition("=")[0]
    if flag.lower().startswith("--pass") or (command == "account" and flag[:1] != "-"):
        # The refusal must not repeat it.
        return PipspeakError("password-flag")
    if close := get_close_matches(flag.lower(), forms, 1, 0.8):
        return PipspeakError("misspelt-flag", value=flag, name=close[0])
    return PipspeakError("unknown-flag", value=argument, command=command)


def _formatter(prog: str) -> argparse.HelpFormatter:
    """It never prints. With no width, it would import shutil to measure the terminal."""
    return argparse.HelpFormatter(prog, width=80)
