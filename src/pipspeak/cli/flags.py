"""Every command and its flags, declared once. Parsing and `--help` both follow from here."""

from typing import NamedTuple

from pipspeak.bots import LADDER, LEVELS
from pipspeak.controls.fields import Day, Field, Levels, Name, OneOf, Seconds, Text
from pipspeak.controls.settings import SETTINGS, TABLE_FIELDS


class Subcommand(NamedTuple):
    """It runs `pipspeak.cli.commands.NAME.run`. Its help is "command-NAME" and "flag-NAME"."""

    flags: tuple[Field, ...]
    argument: str | None = None
    required: tuple[str, ...] = ()


def switch(name: str) -> OneOf:
    """A flag with no value and no "--no-" form."""
    return OneOf(name, (True,))


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


LANG = SETTINGS["lang"]
_SEATED = tuple(field for field in SETTINGS.values() if field.name != "name")
_PLAY = (*TABLE_FIELDS.values(), SETTINGS["name"], *_SEATED)
_SIMULATE = (
    OneOf("matches", range(1, 10_000_001)),
    *(field for field in TABLE_FIELDS.values() if field.name != "record"),
    Text("records"),
    switch("json"),
    LANG,
)
_LISTENING: tuple[Field, ...] = (
    OneOf("port", range(65536)),
    *map(Text, ("bind", "address", "cert", "key")),
    switch("proxied"),
)
_HOST: tuple[Field, ...] = (
    Seconds("clock", range(3601)),
    switch("resume"),
    Text("server"),
    switch("listed"),
    *_LISTENING,
    *(Levels("bots", LEVELS) if field.name == "bots" else field for field in _PLAY),
)
_SERVE: tuple[Field, ...] = (
    *_LISTENING,
    OneOf("prefix", range(10, 100)),
    *(OneOf(name, range(1, 100_001)) for name in ("tables", "connections")),
    Text("database"),
    LANG,
)
_ACCOUNT: tuple[Field, ...] = (Text("server"), SETTINGS["name"], switch("everywhere"), LANG)
_CLUB: tuple[Field, ...] = (SETTINGS["name"], Text("file"), switch("json"), Text("database"), LANG)

MENU = "menu"
"""What a bare `pipspeak` runs. It is not typed."""

SUBCOMMANDS = {
    MENU: Subcommand(tuple(SETTINGS.values())),
    "play": Subcommand((Name("table"), *_PLAY)),
    "ladder": Subcommand((TABLE_FIELDS["game"], OneOf("bots", LADDER), SETTINGS["name"], *_SEATED)),
    "daily": Subcommand((Day("date"), SETTINGS["name"], *_SEATED)),
    "resume": Subcommand(_SEATED, "file"),
    "tutorial": Subcommand((TABLE_FIELDS["game"], switch("partners"), *_SEATED)),
    "review": Subcommand((OneOf("seat", range(16)), *_SEATED), "file"),
    "replay": Subcommand((switch("json"), LANG), "file", required=("file",)),
    "stats": Subcommand((switch("json"), LANG)),
    "export": Subcommand((LANG,), "file", required=("file",)),
    "import": Subcommand((LANG,), "file", required=("file",)),
    "simulate": Subcommand(_SIMULATE, required=("bots", "matches")),
    "doctor": Subcommand((Text("report"), LANG)),
    "host": Subcommand(_HOST, "file"),
    "join": Subcommand((SETTINGS["name"], switch("watch"), *_SEATED), "url"),
    "serve": Subcommand(_SERVE),
    "account": Subcommand(_ACCOUNT, "action", required=("action",)),
    "tables": Subcommand((Text("server"), switch("json"), LANG)),
    "club": Subcommand(_CLUB, "action", required=("action",)),
}
