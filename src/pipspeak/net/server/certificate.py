"""The server's certificate, which may be renewed while it runs."""

import ssl
from pathlib import Path

from pipspeak.engine import PipspeakError
from pipspeak.net.faults import LOG


def renewing_context(cert: Path, key: Path) -> ssl.SSLContext:
    """Each new connection gets the latest pair of files that was sound."""
    certificate = _Certificate(cert, key)
    # OpenSSL calls this in every handshake, even when the client names no server.
    certificate.context.sni_callback = certificate.offer_latest
    return certificate.context


class _Certificate:
    def __init__(self, cert: Path, key: Path) -> None:
        self._paths = cert, key
        self._loaded = self._warned_of = self._version()
        self.context = _load(cert, key)

    def offer_latest(self, connection: ssl.SSLSocket | ssl.SSLObject, *_: object) -> None:
        if (version := self._version()) != self._loaded:
            try:
                # Into a new context, since a failure would leave the one in use half changed.
                self.context, self._loaded = _load(*self._paths), version
            except PipspeakError:
                if version != self._warned_of:
                    LOG.warning("The new certificate and key cannot be used. The old ones stay.")
                self._warned_of = version
        connection.context = self.context

    def _version(self) -> list[tuple[int, ...]]:
        try:
            found = [path.stat() for path in self._paths]
        except OSError:
            return []
        return [(each.st_ino, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for each in found]


def _load(cert: Path, key: Path) -> ssl.SSLContext:
    for path in (cert, key):
        try:
            path.open("rb").close()
        except OSError as error:
            raise PipspeakError("unreadable", path=path, cause=error) from error
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        # With no password given, OpenSSL would ask for one on the terminal.
        context.load_cert_chain(cert, key, password="")
    except OSError:
        raise PipspeakError("bad-cert", path=cert) from None
    return context
