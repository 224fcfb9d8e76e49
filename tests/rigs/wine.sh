#!/bin/bash
# Builds a Windows Python with Pipspeak's Windows dependencies, a Wine prefix to run it in, and
# nvda.exe, the recorder that stands where NVDA would.
# Usage: wine.sh [python|prefix|nvda]    With no argument it builds all three.
# Needs: micromamba, python3 with pip, and the Debian packages wine, wine64, wine64-preloader,
# gcc-mingw-w64-x86-64-win32 and mingw-w64-tools. Without the preloader a program now and then
# fails to start, because Linux has put its heap at an address that Windows needs.
set -euo pipefail
rig=${PIPSPEAK_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/pipspeak-wine}
project=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$rig"

# pip evaluates markers for the host, so they are evaluated here, and the dependencies that
# other packages have only on Windows are named. The test has Windows pip check the result.
windows_requirements() {
  python3 - "$project/pyproject.toml" <<'PYTHON'
import sys, tomllib
from pip._vendor.packaging.requirements import Requirement

windows = dict(
    sys_platform="win32", platform_system="Windows", platform_machine="AMD64", python_version="3.11"
)
with open(sys.argv[1], "rb") as file:
    for needed in map(Requirement, tomllib.load(file)["project"]["dependencies"]):
        if needed.marker is None or needed.marker.evaluate(windows):
            print(f"{needed.name}{needed.specifier}")
print("pywin32", "ansicon", "tzdata", sep="\n")
PYTHON
}

build_python() {
  windows_requirements >"$rig/wanted.txt"
  cmp -s "$rig/wanted.txt" "$rig/python.ready" && return
  rm -rf "$rig/python" "$rig/python.ready"
  # 3.11, because the platform module of 3.12 aborts Debian 12's Wine 8.
  micromamba create --yes --quiet --root-prefix "$rig/mamba" --prefix "$rig/python" \
    --platform win-64 --channel conda-forge python=3.11
  python3 -m pip install --quiet --target "$rig/python/Lib/site-packages" --upgrade \
    --platform win_amd64 --python-version 3.11 --only-binary :all: --requirement "$rig/wanted.txt" pip
  mv "$rig/wanted.txt" "$rig/python.ready"
}

build_prefix() {
  [ -e "$rig/prefix.ready" ] && return
  export WINEPREFIX=$rig/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe="
  wine wineboot --init
  wine winecfg -v win10
  touch "$rig/prefix.ready"
}

build_nvda() (
  source=$project/tests/rigs/nvda
  mkdir -p "$rig/nvda"
  cd "$rig/nvda"
  x86_64-w64-mingw32-widl --win64 -Oif -h -o controller.h "$source/controller.idl"
  x86_64-w64-mingw32-widl --win64 -Oif -s -o controller_s.c "$source/controller.idl"
  x86_64-w64-mingw32-gcc -O1 -I. -o nvda.exe "$source/recorder.c" controller_s.c -lrpcrt4
)

case ${1:-all} in
  python) build_python ;;
  prefix) build_prefix ;;
  nvda) build_nvda ;;
  all) build_python; build_prefix; build_nvda ;;
  *) echo "usage: wine.sh [python|prefix|nvda]" >&2; exit 2 ;;
esac
