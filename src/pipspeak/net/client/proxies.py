"""Chooses the proxy for a server, from the environment or else the system's settings.

aiohttp's `trust_env` would also read .netrc, and send the passwords in it to servers.
"""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

from yarl import URL

from pipspeak.engine import PipspeakError
from pipspeak.protocol.codes import is_loopback

_USUAL_PORTS = {"http": 1080, "https": 443}
"""As in curl."""


def proxy_for(server: URL) -> URL | None:
    """It is slow on Windows and macOS, where the list of exceptions may need a name looked up."""
    host = server.raw_host or ""
    if server.scheme == "http" and is_loopback(host):
        # A password may go there unencrypted, because it never leaves this computer.
        return None
    settings = getproxies()
    written = settings.get(server.scheme) or settings.get("all")
    if not written or _is_in_a_network(host, settings.get("no", "")):
        return None
    return None if proxy_bypass(f"{host}:{server.port}") else _read_proxy(written.strip())


def _is_in_a_network(host: str, exceptions: str) -> bool:
    """Such as 192.168.0.0/16, which curl takes in `no_proxy` and Python does not."""
    for written in exceptions.split(","):
        with suppress(ValueError):
            if ip_address(host) in ip_network(written.strip(), strict=False):
                return True
    return False


def _read_proxy(written: str) -> URL:
    with suppress(ValueError):
        proxy = URL(written if "://" in written else f"http://{written}")
        # A slash in a password would make its start pass for the proxy's name, and be spoken.
        is_whole = "@" not in proxy.path_qs + proxy.fragment
        if proxy.scheme in _USUAL_PORTS and proxy.host and is_whole:
            return proxy.with_port(proxy.explicit_port or _USUAL_PORTS[proxy.scheme])
    raise PipspeakError("bad-proxy")
