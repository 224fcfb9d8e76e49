"""The names by which a server on loopback may be called.

Any site can point its own name at 127.0.0.1. Its page then passes the check of `Origin`, and only
the `Host` header shows that the browser meant another server.
"""

from yarl import URL

from pipspeak.protocol.codes import is_loopback


def is_own_host(header: str, address: str | None) -> bool:
    """`address` is the origin that the owner gave. Any port will do, since a tunnel changes it."""
    host = _host_of(f"http://{header}")
    return is_loopback(host) or bool(host and address and host == _host_of(address))


def _host_of(origin: str) -> str:
    """In lower case and in ASCII, as a browser sends it."""
    try:
        return (URL(origin).raw_host or "").removesuffix(".")
    except ValueError:
        return ""
