"""The `pipspeak` command."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from importlib import import_module
from keyword import iskeyword

from pipspeak.cli.loading import no_collecting

INTERRUPTED = 130
REFUSED = 2
_WRITE_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 0  # Whoever was reading has had enough.
    finally:
        _drop_unwritable_output()


def _run(arguments: list[str]) -> int:
    # Fluent loads Babel's dates, for which pytz would open each of its 600 zone files.
    os.environ.setdefault("PYTZ_SKIPEXISTSCHECK", "1")
    # Imported here, so that Ctrl+C during start-up is caught too.
    with no_collecting():
        from pipspeak.cli.launch import Launch
        from pipspeak.cli.parsing import parse_flags, peek_language, split_command
        from pipspeak.cli.usage import usage
        from pipspeak.engine import PipspeakError
        from pipspeak.narration.problems import explain

        launch = Launch(peek_language(arguments))
    try:
        command, rest = split_command(arguments)
        status = 0
        if "--help" in rest or "-h" in rest:
            print(*usage(launch.words, command), sep="\n")
        elif "--version" in rest:
            print("pipspeak", import_module("importlib.metadata").version("pipspeak"))
        else:
            launch.take_flags(parse_flags(command, rest))
            with no_collecting():
                module = import_module(
                    f"pipspeak.cli.commands.{command}" + "_" * iskeyword(command)
                )
            with closing(launch):
                status = module.run(launch) or 0
        sys.stdout.flush()
        return status
    except PipspeakError as error:
        refusal = error
    except OSError as error:
        # Files report their own failures, so one with no name is a standard stream's.
        if error.errno not in _WRITE_FAILURES or error.filename is not None:
            raise
        refusal = PipspeakError("output-unwritable", cause=error)
    with suppress(OSError):
        launch.warn(explain(launch.words, refusal))
    return REFUSED


def _drop_unwritable_output() -> None:
    """Python would try it again at exit, and report the failure in its own words."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _prepare_streams() -> None:
    """A pipe gets UTF-8 whatever the code page, and no stream chokes on a letter."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
