import json

import pytest

from tests.release import surface
from tests.release.program import RELEASES, TODAY, frozen

BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
# Callers unpack these, so they can never gain a field.
UNPACKED = ("Play", "Tile", "Deal")


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return json.loads(TODAY.python(tmp_path_factory.mktemp("surface") / "home", surface.__file__))


def broken_calls(called, old, new):
    """A parameter may be added, if it has a default and takes no other's place."""
    now = {name: (at, kind, default) for at, (name, kind, default) in enumerate(new)}
    for at, (name, kind, default) in enumerate(old):
        if name not in now:
            yield f"{called} has lost {name}"
            continue
        new_at, new_kind, new_default = now.pop(name)
        if new_kind not in (kind, "POSITIONAL_OR_KEYWORD") or (
            kind in BY_POSITION and new_at != at
        ):
            yield f"{called} takes {name} in another way"
        if default not in (None, new_default):
            yield f"{called} has another default for {name}"
    for name, (_, kind, default) in now.items():
        if default is None and not kind.startswith("VAR"):
            yield f"{called} needs {name}"


def breaks(name, old, new, *, built_by_callers):
    for part in ("bases", "attributes", "holds"):
        yield from (f"{name} has lost {x}" for x in old.get(part, ()) if x not in new.get(part, ()))
    if old.get("members") != new.get("members"):
        yield f"{name} has other members"
    if name in UNPACKED and old["fields"] != new["fields"]:
        yield f"{name} has other fields"
    if built_by_callers:
        yield from broken_calls(name, old.get("parameters", ()), new.get("parameters", ()))
    for method, parameters in old.get("methods", {}).items():
        yield from broken_calls(f"{name}.{method}", parameters, new["methods"].get(method, ()))


@pytest.mark.parametrize("release", RELEASES)
def test_every_name_of_a_released_library_is_used_as_it_was(release, today):
    library = frozen(release, "surface.json")["library"]
    assert set(library) <= set(today["library"])
    only_read = ["View", *library["pipspeak.engine.Event"]["holds"]]
    found = []
    for path, old in library.items():
        name = path.rpartition(".")[2]
        found += breaks(name, old, today["library"][path], built_by_callers=name not in only_read)
    assert found == []


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_command_keeps_its_flags(release, today):
    lost = [
        f"{command} {flag}"
        for command, flags in frozen(release, "surface.json")["flags"].items()
        for flag in flags
        if flag not in today["flags"].get(command, ())
    ]
    assert lost == []
