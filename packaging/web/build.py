"""Builds the offline site. `.ci/web` runs it: build.py PYODIDE LIBRARIES OUT"""

import gzip
import json
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from licences import licences

import pipspeak
from pipspeak.narration.words import languages
from pipspeak.offline.first_screen import SCRIPTS, render_site
from pipspeak.offline.loading import LEFT_OUT, PACKAGES
from pipspeak.page.html import WEB, manifest
from pipspeak.page.words import site_words

HERE = Path(__file__).parent
_SOUNDS = HERE.parents[1] / "sounds" / "cues"
_PIECE_BYTES = 1 << 20
_NOT_IN_THE_FOLDER = ("page.html", "first-screen.js", "service-worker.js")
_UNUSED = (
    *("__pycache__", "*.dist-info", "*.pyi", "*.so", "*.typed", "bin"),
    # Babel's tools for translators, pytz's zones, and wcwidth's tables for particular terminals.
    *("messages", "zoneinfo", "_known_*.py"),
)


def packed(name, data):
    """A host would unpack a file whose name ends in .gz, or else say that it had."""
    whole = gzip.compress(data, mtime=0)
    starts = enumerate(range(0, len(whole), _PIECE_BYTES))
    return {f"{name}.{number:02}.bin": whole[at : at + _PIECE_BYTES] for number, at in starts}


def stage_the_game(libraries, game):
    source = Path(pipspeak.__file__).parent
    shutil.copytree(libraries, game, ignore=shutil.ignore_patterns(*_UNUSED))
    for path in (game / "babel" / "locale-data").iterdir():
        if path.stem not in ("root", *(lang.replace("-", "_") for lang in languages())):
            path.unlink()
    for name in PACKAGES:
        unused = shutil.ignore_patterns("__pycache__", "static")
        shutil.copytree(source / name, game / "pipspeak" / name, ignore=unused)
    for name in LEFT_OUT:
        (game / f"{name.replace('.', '/')}.py").unlink()
    for path in (source / "__init__.py", source / "plain.py", WEB / "page.html"):
        (copy := game / "pipspeak" / path.relative_to(source)).parent.mkdir(exist_ok=True)
        shutil.copy(path, copy)


def as_one_file(folder, place):
    """As python.js reads it."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    index = [
        (f"{place}/{path.relative_to(folder).as_posix()}", path.stat().st_size) for path in paths
    ]
    return json.dumps(index).encode() + b"\n" + b"".join(path.read_bytes() for path in paths)


def gather(pyodide, libraries):
    """By folder: each file's name and bytes."""
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    with tempfile.TemporaryDirectory() as stage:
        stage_the_game(libraries, Path(stage, "game"))
        subprocess.run(["node", HERE / "compile.mjs", pyodide, stage], check=True)
        place = f"/lib/python{info['python'].rpartition('.')[0]}/site-packages"
        game = packed("game", as_one_file(Path(stage, "game"), place))
        library = packed("library", Path(stage, "library.zip").read_bytes())
    # The site's host.js comes second, and so replaces the page's.
    scripts = (path for folder in (WEB, SCRIPTS) for path in sorted(folder.iterdir()))
    game |= {
        path.name: path.read_bytes() for path in scripts if path.name not in _NOT_IN_THE_FOLDER
    }
    for lang in languages():
        game[f"manifest-{lang}.json"] = manifest(site_words(lang), ".", "../").encode()
    # Not every host knows that .mjs is JavaScript.
    python = {
        f"{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")
    }
    python |= library | packed("wasm", (pyodide / "pyodide.asm.wasm").read_bytes())
    python["lock.json"] = json.dumps({"info": info, "packages": {}}).encode()
    sounds = {path.name: path.read_bytes() for path in _SOUNDS.glob("*.wav")}
    return {"game": game, "python": python, "sounds": sounds}


def write_site(folders, out):
    """Each folder is named for its contents, so no page can mix the files of two versions."""
    site = {"files": []}
    for kind, files in folders.items():
        hashes = {name: b64encode(sha256(files[name]).digest()).decode() for name in sorted(files)}
        site[kind] = folder = f"{kind}-{sha256(json.dumps(hashes).encode()).hexdigest()[:12]}"
        (out / folder).mkdir(parents=True, exist_ok=True)
        for name, digest in hashes.items():
            (out / folder / name).write_bytes(files[name])
            site["files"].append((f"{folder}/{name}", len(files[name]), digest))
    html = render_site(site)
    (out / "index.html").write_bytes(html.encode())
    above = (
        f'import {{ ROOT, download, openCache }} from "./{site["game"]}/download.js";\n'
        f"const site = {json.dumps(site)};\nconst html = {json.dumps(html)};\n"
    )
    (out / "service-worker.js").write_bytes(
        above.encode() + (SCRIPTS / "service-worker.js").read_bytes()
    )


def main(pyodide, libraries, out):
    folders = gather(pyodide, libraries)
    shutil.rmtree(out, ignore_errors=True)
    write_site(folders, out)
    (out / "licences.txt").write_text(licences(pyodide, libraries), "utf-8")


if __name__ == "__main__":
    main(*(Path(argument).absolute() for argument in sys.argv[1:]))
