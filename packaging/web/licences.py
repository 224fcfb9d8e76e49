"""Gathers the licence of everything that the offline site bundles. It needs Debian's copies."""

import json
import re
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_DEBIAN = Path("/usr/share")
# These packages name their licence, and ship no copy of it.
_NOT_SHIPPED = dict.fromkeys(("fluent.runtime", "fluent.syntax"), "Apache-2.0")
_OPENING = """\
This site bundles the programs and libraries below. Each is under its own licence. Python's library
and the Python packages are compiled to bytecode, with unused modules and data left out, and are
otherwise unchanged. The source of each Python package is on PyPI, under its name and version.
"""
# Pyodide's WebAssembly holds these, and its package has no licence text. Each has Debian's name.
_INSIDE_PYODIDE = {
    "bzip2": "libbz2-1.0",
    "Expat": "libexpat1",
    "libffi": "libffi8",
    "SQLite": "libsqlite3-0",
    "XZ Utils": "liblzma5",
    "zlib": "zlib1g",
    "Zstandard": "libzstd1",
}
# It holds these too, which Debian does not install. Each has its holders, and its usual terms.
_MIT = "libexpat1", "License: MIT\n "
_TWO_CLAUSE_BSD = "python3.11", "Stefan Krah. All rights reserved.\nLicense: "
_UNDER_USUAL_TERMS = {
    "Emscripten": (
        "2010-2014 Emscripten authors, and Joyent, Inc. and other Node contributors",
        _MIT,
    ),
    "musl": ("2005-2020 Rich Felker, and musl's other contributors", _MIT),
    "HACL*": ("2016-2022 INRIA, CMU and Microsoft Corporation, 2022-2023 HACL* Contributors", _MIT),
    "mpdecimal": ("2008-2020 Stefan Krah. All rights reserved.", _TWO_CLAUSE_BSD),
}


def licences(pyodide, libraries):
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    python = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]["python"]
    parts = {
        f"Pyodide {version}": ["Source: https://github.com/pyodide/pyodide", _common("MPL-2.0")],
        f"Python {python}": [_read(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"))],
    }
    for name, package in _INSIDE_PYODIDE.items():
        parts[f"{name}, in Pyodide"] = [_read(_DEBIAN / "doc" / package / "copyright")]
    for name, (holders, terms) in _UNDER_USUAL_TERMS.items():
        parts[f"{name}, in Pyodide"] = [f"Copyright (c) {holders}\n", _terms_in(*terms)]
    for package in sorted(distributions(path=[str(libraries)]), key=lambda each: each.name.lower()):
        texts = [_read(file.locate()) for file in package.files if _LICENCE_FILE.match(file.name)]
        if not texts and package.name not in _NOT_SHIPPED:
            raise SystemExit(f"No licence text for {package.name}: add it to {__file__}.")
        parts[f"{package.name} {package.version}"] = texts or [_common(_NOT_SHIPPED[package.name])]
    return "\n".join([_OPENING, *(f"\n== {name}\n\n" + "\n".join(parts[name]) for name in parts)])


def _terms_in(package, before):
    """From a Debian copyright file: the rest of the paragraph in which these words stand."""
    text = _read(_DEBIAN / "doc" / package / "copyright")
    terms = text[text.index(before) + len(before) :].partition("\n\n")[0]
    return re.sub(r"(?m)^ ([.,]$)?", "", terms) + "\n"


def _common(name):
    return _read(_DEBIAN / "common-licenses" / name)


def _read(path):
    return path.read_text("utf-8-sig", "replace")
