"""Gathers the licence of everything that the Windows folder bundles. It runs inside the build."""

import json
import re
import sys
from importlib.metadata import distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# The build runs on Debian, under Wine.
_DEBIAN = Path("Z:/usr/share")
_APACHE = _DEBIAN / "common-licenses/Apache-2.0"
_LGPL = _DEBIAN / "common-licenses/LGPL-2.1"
# These packages name their licence, and ship no copy of it.
_NOT_SHIPPED = {"fluent.runtime": _APACHE, "fluent.syntax": _APACHE, "pygame": _LGPL}
_OPENING = """\
Pipspeak for Windows bundles the programs and libraries below, unchanged. Each is under its own
licence. A library under the LGPL is a separate file in the folder _internal, and may be replaced.
The source of each Python package is on PyPI, under its name and version.
"""
# What the packages bundle in their turn, where their own licence files are silent.
_INSIDE_PACKAGES = {
    "NVDA Controller Client, in speechlight": (
        "Copyright NV Access Limited. Source: https://github.com/nvaccess/nvda",
        _LGPL,
    ),
    "SDL 2 and SDL_mixer, in pygame": (
        "Copyright Sam Lantinga. Under the zlib licence, whose terms stand under libzlib.\n"
        "Source: https://github.com/libsdl-org",
    ),
    "ANSICON, in ansicon": (
        "Copyright Jason Hood. Under the zlib licence, whose terms stand under libzlib.\n"
        "Source: https://github.com/adoxa/ansicon",
    ),
    "NSIS, in the setup program and the uninstaller": (_DEBIAN / "doc/nsis/copyright",),
}


def write_notices(bundled, target):
    """`bundled` holds the path that each bundled file was taken from."""
    bundled = {_key(path) for path in bundled}
    parts = {**dict(_conda_parts(bundled)), **dict(_python_parts(bundled)), **_INSIDE_PACKAGES}
    if unlicensed := [name for name, texts in parts.items() if not texts]:
        raise SystemExit(f"No licence text for {', '.join(unlicensed)}: add it to {__file__}.")
    sections = [_OPENING]
    for name in sorted(parts, key=str.lower):
        sections += [f"\n== {name}\n", *map(_read, parts[name])]
    target.write_text("\n".join(sections), "utf-8-sig")


def _conda_parts(bundled):
    for path in Path(sys.prefix, "conda-meta").glob("*.json"):
        package = json.loads(path.read_bytes())
        files = (Path(sys.prefix, file) for file in package["files"] if "site-packages" not in file)
        if not bundled.isdisjoint(map(_key, files)):
            folder = Path("Z:" + package["extracted_package_dir"], "info/licenses")
            texts = sorted(path for path in folder.rglob("*") if path.suffix.lower() != ".rtf")
            yield f"{package['name']} {package['version']}", list(filter(Path.is_file, texts))


def _python_parts(bundled):
    for package in distributions():
        files = [package.locate_file(file) for file in package.files or ()]
        is_bundled = not bundled.isdisjoint(map(_key, files))
        # pipspeak.exe begins with PyInstaller's loader.
        if package.name != "pipspeak" and (is_bundled or package.name == "pyinstaller"):
            texts = [
                file
                for file in files
                if ".dist-info" in str(file) and _LICENCE_FILE.search(file.name) and file.is_file()
            ]
            if package.name in _NOT_SHIPPED:
                texts.append(_NOT_SHIPPED[package.name])
            yield f"{package.name} {package.version}", texts


def _key(path):
    return str(path).lower()


def _read(text):
    return text if isinstance(text, str) else text.read_text("utf-8-sig", "replace")
