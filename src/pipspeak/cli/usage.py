"""`--help`, in plain lines that read well aloud."""

from pipspeak.cli.flags import MENU, SUBCOMMANDS
from pipspeak.cli.parsing import TYPED_COMMANDS, is_switch, spellings
from pipspeak.controls.fields import Field
from pipspeak.narration.problems import describe_allowed
from pipspeak.narration.words import Words


def usage(words: Words, command: str) -> list[str]:
    if command == MENU:
        commands = [_summary(words, name) for name in TYPED_COMMANDS]
        return [words.text("usage-menu"), *commands, words.text("usage-more")]
    return [
        _summary(words, command),
        *(_flag(words, field, command) for field in SUBCOMMANDS[command].flags),
    ]


def _summary(words: Words, command: str) -> str:
    declared = SUBCOMMANDS[command]
    argument = (declared.argument or "").upper()
    if argument and declared.argument not in declared.required:
        argument = f"[{argument}]"
    form = f"pipspeak {command} {argument}".strip()
    return words.text("usage-line", form=form, job=words.phrase(f"command-{command}"))


def _flag(words: Words, field: Field, command: str) -> str:
    own = f"flag-{field.name}-of-{command}"
    job = words.phrase(own if words.has(own) else f"flag-{field.name}")
    form = words.listing(spellings(field), "or")
    if not is_switch(field) and (allowed := getattr(field, "allowed", None)):
        return words.text(
            "usage-values", form=form, job=job, values=describe_allowed(words, allowed)
        )
    return words.text("usage-line", form=form, job=job)
