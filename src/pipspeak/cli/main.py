"""The `pipspeak` command."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

INTERRUPTED = 130
REFUSED = 2


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would report the pipe again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(arguments: list[str]) -> int:
    # Imported here, so that Ctrl+C during start-up is caught too.
    with _no_collecting():
        from pipspeak.cli.call import Call
        from pipspeak.cli.parsing import parse_flags, peek_language, split_command
        from pipspeak.cli.usage import usage
        from pipspeak.engine import PipspeakError
        from pipspeak.narration.problems import explain

        call = Call(peek_language(arguments))
    try:
        command, rest = split_command(arguments)
        if "--help" in rest or "-h" in rest:
            print(*usage(call.words, command), sep="\n")
            return 0
        if "--version" in rest:
            print("pipspeak", import_module("importlib.metadata").version("pipspeak"))
            return 0
        call.take_flags(parse_flags(command, rest))
        with _no_collecting():
            module = import_module(f"pipspeak.cli.commands.{command}")
        return module.run(call) or 0
    except PipspeakError as error:
        call.warn(explain(call.words, error))
        return REFUSED


@contextmanager
def _no_collecting() -> Iterator[None]:
    """What start-up loads lasts for ever. Searching it for garbage would only delay words."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _prepare_streams() -> None:
    """A pipe gets UTF-8 whatever the code page, and no stream chokes on a letter."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
