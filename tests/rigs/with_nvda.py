"""Runs pipspeak with a stand-in for NVDA: with_nvda.py CALLS_FILE FAULT ARGUMENT..."""

import json
import sys
from pathlib import Path

from pipspeak.cli.main import main
from tests.support.speech_stand_ins import StandIn

if __name__ == "__main__":
    calls, fault, *arguments = sys.argv[1:]
    nvda = StandIn("nvda", **({"speak": "hang"} if fault == "hang" else {}))
    sys.modules[nvda.module.__name__] = nvda.module
    status = main(arguments)
    Path(calls).write_text(json.dumps(nvda.calls))
    sys.exit(status)
