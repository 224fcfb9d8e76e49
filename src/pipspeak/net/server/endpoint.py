"""Where a server listens, and the address to tell friends."""

import errno
import ssl
import sys
from collections.abc import Mapping
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NamedTuple

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.folder.files import user_path
from pipspeak.narration.duration import seconds_to_hear
from pipspeak.narration.problems import explain
from pipspeak.net.server.certificate import renewing_context
from pipspeak.net.server.config import ServerConfig
from pipspeak.output.cue_files import cue_path
from pipspeak.protocol.codes import origin_of, read_origin

Flags = Mapping[str, Any]
LOOPBACK = "127.0.0.1"
_EVERYWHERE = "0.0.0.0"
# Adapters that lead to a container or a virtual machine, and not to a friend.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "vmware",
    "hyper-v",
    "wsl",
)


class Endpoint(NamedTuple):
    bind: str
    tls: ssl.SSLContext | None
    address: str | None
    """The origin that friends use, if it was given."""
    asked: bool = False
    """The player has just said who may join, and needs no advice about it."""

    @property
    def is_private(self) -> bool:
        return ip_address(self.bind).is_loopback and self.address is None

    def own_origin(self, port: int) -> str:
        host = self.bind
        if ip_address(host).is_unspecified:
            host = "::1" if ":" in host else LOOPBACK
        return origin_of(host, port, tls=self.tls is not None)

    def friends_origin(self, port: int) -> str:
        if self.address:
            return self.address
        if ip_address(self.bind).is_unspecified and (host := network_address(":" in self.bind)):
            return origin_of(host, port, tls=self.tls is not None)
        return self.own_origin(port)

    def cannot_listen(self, port: int, error: OSError) -> PipspeakError:
        if error.errno == errno.EADDRINUSE:
            return PipspeakError("port-in-use", port=port)
        if isinstance(error, PermissionError):
            return PipspeakError("port-forbidden", port=port)
        return PipspeakError("cannot-bind", value=self.bind)


def chosen_endpoint(flags: Flags, *, network: bool | None = None) -> Endpoint:
    """`network` is the player's answer in the menu. Without one, the flags decide."""
    if network and network_address() is None:
        raise PipspeakError("no-network")
    written = flags.get("bind", _EVERYWHERE if network else LOOPBACK).strip().strip("[]")
    try:
        bind = str(ip_address(LOOPBACK if written.lower() == "localhost" else written))
    except ValueError:
        raise PipspeakError("cannot-bind", value=written) from None
    return Endpoint(bind, _tls(flags), _address(flags), asked=network is not None)


def _address(flags: Flags) -> str | None:
    return read_origin(flags["address"], "--address") if "address" in flags else None


def _tls(flags: Flags) -> ssl.SSLContext | None:
    given = [user_path(flags[name]) for name in ("cert", "key") if name in flags]
    if not given:
        return None
    if len(given) == 1:
        raise PipspeakError("cert-needs-key")
    return renewing_context(*given)


def network_address(version_6: bool = False) -> str | None:
    """This computer's address on its network. It is read from the adapters: no packet is sent."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            usable = not address.is_loopback and not address.is_link_local
            if usable and (address.version == 6) == version_6:
                found.append((virtual, not str(address).startswith("192.168."), str(address)))
    return min(found)[-1] if found else None


def server_config(flags: Flags, preferences: Preferences, folder: Path) -> ServerConfig:
    return ServerConfig(
        folder=folder,
        cue_path=cue_path,
        seconds_to_hear=seconds_to_hear,
        report=lambda error: print(explain(preferences.words, error).text, file=sys.stderr),
        lang=preferences.words.lang,
        proxied=flags.get("proxied", False),
        address=_address(flags),
    )
