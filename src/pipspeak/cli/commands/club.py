"""`pipspeak club` is for a server's owner. It works on the database, also while servers run."""

from contextlib import closing

from pipspeak.cli.club_database import database_of
from pipspeak.cli.launch import Launch
from pipspeak.controls.fields import OneOf
from pipspeak.engine import PipspeakError

_NEEDS = {
    "list": "",
    "ban": "name",
    "unban": "name",
    "reset": "name",
    "close": "",
    "open": "",
    "backup": "file",
    "restore": "file",
}


def run(launch: Launch) -> None:
    action = str(OneOf("action", tuple(_NEEDS)).read(launch.flags["action"], "ACTION"))
    for name in ("name", "file", "json"):
        if name == _NEEDS[action] and name not in launch.flags:
            raise PipspeakError("flag-missing", name=f"--{name}", command="club")
        if name in launch.flags and name != _NEEDS[action] and (name, action) != ("json", "list"):
            raise PipspeakError("flags-clash", name=f"--{name}", other=action)
    with closing(database_of(launch)) as database:
        from pipspeak.cli.club_owner import carry_out

        carry_out(launch, database, action)
