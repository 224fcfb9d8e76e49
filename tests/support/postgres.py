"""Debian's PostgreSQL, started on loopback for the tests."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from tests.support.net_server import wait_for

_FOUND = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
needs_postgres = pytest.mark.skipif(not _FOUND, reason="PostgreSQL is not installed")


class Postgres:
    """In a `with` block. It will not run as root, so root runs it as Debian's user for it."""

    def __enter__(self):
        is_root = os.geteuid() == 0
        self._as = {"user": "postgres", "group": "postgres", "extra_groups": []} if is_root else {}
        self._folder, self._numbers = tempfile.mkdtemp(prefix="pipspeak-postgres-"), count()
        if is_root:
            shutil.chown(self._folder, "postgres", "postgres")
        made = ("--username=club", "--auth=trust", "--no-sync", "--no-locale", "--encoding=UTF8")
        assert self._launch("initdb", *made).wait() == 0
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = ("-h", "127.0.0.1", "-p", self.port, "-k", "", "-F")
        self._process = self._launch("postgres", *settings)
        wait_for(lambda: self._ask("SELECT 1"))

    def stop(self):
        """At once, as if it had crashed."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def new_database(self):
        """A schema of its own, which is much quicker to make and to delete."""
        name = f"club{next(self._numbers)}"
        assert self._ask(f"CREATE SCHEMA {name}")
        return f"{self._url}?options=-csearch_path%3D{name}"

    @property
    def _url(self):
        return f"postgresql://club@127.0.0.1:{self.port}/postgres"

    def _ask(self, statement):
        import psycopg

        with (
            suppress(psycopg.OperationalError),
            psycopg.connect(self._url, autocommit=True) as connection,
        ):
            return connection.execute(statement) is not None
        return False

    def _launch(self, program, *arguments):
        command = [_FOUND[-1].with_name(program), "-D", self._folder, *map(str, arguments)]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self._folder, **quiet, **self._as)
