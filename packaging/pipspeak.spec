# PyInstaller's recipe for the Windows folder. .ci/windows runs it, with the built wheel unpacked
# on PYTHONPATH, so every module, catalogue and sound in the wheel is taken without being named.
import re
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata
from PyInstaller.utils.win32 import versioninfo

sys.path.append(SPECPATH)
from notices import write_notices

# The server's optional parts, and what libraries import only for uses that we never make.
LEFT_OUT = """
    sqlalchemy alembic argon2 openskill sqlite3 _sqlite3
    speechd speechlight setuptools pkg_resources distutils packaging pip numpy tkinter doctest pdb
    pydoc pydoc_data lib2to3 xmlrpc bz2 _bz2 lzma _lzma gunicorn tzdata
    win32ui pywin pythonwin win32evtlog win32evtlogutil win32com.demos win32com.test
    pygame.font pygame.freetype pygame._freetype pygame.ftfont pygame.sysfont pygame.imageext
    pygame.mixer_music pygame.pkgdata pygame.surfarray pygame.sndarray pygame.camera pygame.midi
""".split()
UNUSED_FILES = re.compile(
    r"""
      (^|/)(ucrtbase|api-ms-win-.*)\.dll$                  # Part of Windows 10 and later.
    | (^|/)(SDL2_(ttf|image)|freetype|portmidi|lib(webp|tiff|jpeg|png|opus|ogg|modplug).*)\.dll$
    | ^(SDL2.*|zlib1)\.dll$                                # pygame's folder has them.
    | ^pygame/.*\.(ttf|bmp|icns|ico)$
    | ^accessible_output2/lib/                             # NVDA's newer library stands in.
    | \.dist-info/(RECORD|direct_url\.json)$
    """,
    re.IGNORECASE | re.VERBOSE,
)


def folder_of(package):
    return Path(find_spec(package).submodule_search_locations[0])


game = folder_of("pipspeak")
files = [path.relative_to(game.parent) for path in game.rglob("*") if path.is_file()]
modules = [
    ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    for path in files
    if path.suffix == ".py"
]
data = [(game.parent / path, path.parent) for path in files if path.suffix not in (".py", ".pyc")]
languages = {"root", *(path.parent.name.partition("-")[0] for path in game.rglob("*.ftl"))}


def is_used(entry):
    name = entry[0].replace("\\", "/")
    if locale := re.fullmatch(r"babel/locale-data/([a-z]+)(_\w+)?\.dat", name):
        return locale[1] in languages
    return not UNUSED_FILES.search(name)


nvda = folder_of("speechlight") / "speech_libs" / "nvdaControllerClient64.dll"
found = Analysis(
    [str(Path(SPECPATH) / "start.py")],
    hiddenimports=[*modules, "accessible_output2.outputs", *collect_submodules("jinxed")],
    datas=[
        *data,
        *copy_metadata("pipspeak"),
        (nvda, "speechlight/speech_libs"),
        (folder_of("ansicon") / "ANSI64.dll", "ansicon"),
    ],
    excludes=LEFT_OUT,
)
binaries, datas = (list(filter(is_used, entries)) for entries in (found.binaries, found.datas))

# A screen reader names a program by its description.
release = version("pipspeak")
numbers = (*map(int, re.findall(r"\d+", release)), 0, 0, 0)[:4]
facts = {"FileDescription": "Pipspeak", "ProductName": "Pipspeak", "ProductVersion": release}
strings = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*f) for f in facts.items()])
about = versioninfo.VSVersionInfo(
    versioninfo.FixedFileInfo(numbers, numbers),
    [
        versioninfo.StringFileInfo([strings]),
        versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x409, 1200])]),
    ],
)

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="pipspeak",
    icon="NONE",
    version=about,
    console=True,
    upx=False,
)
COLLECT(program, binaries, datas, name="pipspeak", upx=False)
sources = [Path(entry[1]) for entry in (*found.pure, *binaries, *datas) if entry[1]]
write_notices(sources, Path(DISTPATH) / "pipspeak" / "NOTICES.txt")
