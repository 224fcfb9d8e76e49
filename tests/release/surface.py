"""The library's names and the commands' flags. Run as a file, it prints them as JSON."""

import dataclasses
import enum
import inspect
import io
import json
import re
import typing
from contextlib import redirect_stdout
from importlib import import_module, metadata

PACKAGES = ("pipspeak.engine", "pipspeak.bots")


def parameters(function):
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def describe_class(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("pipspeak")]
    fields = list(getattr(kind, "_fields", ()))
    if dataclasses.is_dataclass(kind):
        fields = [field.name for field in dataclasses.fields(kind)]
    names = {name for base in ours for name in vars(base) if not name.startswith("_")}
    found = {
        "bases": [base.__name__ for base in kind.__mro__[1:] if base not in ours[1:]]
        + [base.__name__ for base in ours[1:] if issubclass(base, Exception)],
        "fields": fields,
        "attributes": sorted(names | set(fields)),
        "methods": {
            name: parameters(getattr(kind, name))
            for name in sorted(names)
            if inspect.isfunction(getattr(kind, name)) or inspect.ismethod(getattr(kind, name))
        },
    }
    if issubclass(kind, enum.Enum):
        return found | {"members": {member.name: member.value for member in kind}}
    return found | {"parameters": parameters(kind)}


def describe(value):
    if inspect.isclass(value):
        return describe_class(value)
    if inspect.isfunction(value):
        return {"parameters": parameters(value)}
    if kinds := typing.get_args(value):
        return {"holds": [kind.__name__ for kind in kinds]}
    return {"holds": list(value)}


def help_of(*command):
    (script,) = metadata.entry_points(group="console_scripts", name="pipspeak")
    with redirect_stdout(io.StringIO()) as printed:
        assert script.load()([*command, "--help"]) == 0
    return printed.getvalue()


def surface():
    library = {
        f"{package}.{name}": describe(getattr(import_module(package), name))
        for package in PACKAGES
        for name in import_module(package).__all__
    }
    commands = re.findall(r"^pipspeak ([a-z]+)", help_of(), re.MULTILINE)
    flags = {name: sorted(set(re.findall(r"--[a-z][a-z-]+", help_of(name)))) for name in commands}
    return {"library": library, "flags": flags}


if __name__ == "__main__":
    print(json.dumps(surface()))
