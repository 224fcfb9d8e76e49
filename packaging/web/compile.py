"""Inside Pyodide: compiles /stage/game in place, and writes the library that it needs beside it."""

import ast
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

GAME, LIBRARY = Path("/stage/game"), Path("/stage/library.zip")
# The library loads these only when they are used.
_LATE = {"_pylong", "_strptime", "calendar", "difflib", "pprint"}
_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "punycode", "utf_")
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def compiled(source, name, optimize):
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)


def imported_by_the_game():
    """Also inside a function, where a missing module would fail only in the middle of a game."""
    for path in (GAME / "pipspeak").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


def compile_the_game():
    for path in sorted(GAME.rglob("*.py")):
        name = str(path.relative_to(GAME))
        # Pipspeak keeps its assertions, and Babel's and Fluent's docstrings are most of their size.
        optimize = 0 if name.startswith("pipspeak") else 2
        path.with_suffix(".pyc").write_bytes(compiled(path.read_bytes(), name, optimize))
        path.unlink()


def write_the_library():
    wanted = {name.partition(".")[0] for name in sys.modules} | _LATE
    whole = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    with zipfile.ZipFile(LIBRARY, "w") as library:
        for name in sorted(whole.namelist()):
            top, _, inner = name.removesuffix(".py").partition("/")
            if (
                name.endswith(".py")
                and top in wanted
                and (top != "encodings" or inner.startswith(_ENCODINGS))
            ):
                # Pyodide's own modules read their docstrings.
                code = compiled(whole.read(name), name, 0 if "pyodide" in top else 2)
                library.writestr(zipfile.ZipInfo(f"{name}c"), code)


def load_the_game(needed):
    sys.path.append(str(GAME))
    from pipspeak.offline.loading import load_everything

    load_everything()
    if missing := needed - sys.modules.keys():
        raise ImportError(f"The game imports {missing}, which load_everything does not load.")


imported = set(imported_by_the_game())
compile_the_game()
load_the_game(imported)
write_the_library()
