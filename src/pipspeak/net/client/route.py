"""How a terminal reaches a server: its proxy, the certificates it trusts, and what went wrong."""

import asyncio
import ctypes
import os
import ssl
import sys
from contextlib import suppress
from http import HTTPStatus

import aiohttp
from yarl import URL

from pipspeak.engine import PipspeakError
from pipspeak.home.network import MovedToHttps
from pipspeak.net.client.proxies import proxy_for

BROKEN = (aiohttp.ClientError, OSError, TimeoutError)


class _Stopped(aiohttp.ClientConnectionError):
    """It may pass, as a hotel's sign-in page does, so a client that is reconnecting tries again."""

    def __init__(self, refusal: PipspeakError) -> None:
        self.refusal = refusal


class Route:
    def __init__(self, origin: str, *, is_own: bool = False) -> None:
        """A host's own server is reached directly, whatever name is on its certificate."""
        self._origin, self._is_own = origin, is_own
        self._proxy: URL | None = None

    async def new_session(self, patience: aiohttp.ClientTimeout) -> aiohttp.ClientSession:
        """It reads the settings afresh, since a laptop may have moved to another network."""
        trust = False if self._is_own else await asyncio.to_thread(self._read_settings)
        trace = aiohttp.TraceConfig()
        trace.on_request_redirect.append(self._stop_redirect)
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=trust),
            proxy=self._proxy,
            timeout=patience,
            trace_configs=[trace],
        )

    def refusal_for(self, error: Exception) -> PipspeakError:
        if isinstance(error, _Stopped):
            return error.refusal
        if isinstance(error, aiohttp.ClientSSLError):
            is_proxys = self._proxy and (error.host, error.port) == _place(self._proxy)
            return PipspeakError(
                "bad-certificate", value=self._proxy_name if is_proxys else self._origin
            )
        if isinstance(error, aiohttp.ClientHttpProxyError):
            return self._proxys_refusal(error.status)
        if isinstance(error, aiohttp.WSServerHandshakeError):
            refusal = self.refusal_for_status(error.status)
            return refusal or PipspeakError("no-server", value=self._origin)
        if self._proxy is None:
            return PipspeakError("unreachable", value=self._origin)
        if isinstance(error, aiohttp.ClientProxyConnectionError | aiohttp.ClientConnectorDNSError):
            return PipspeakError("proxy-unreachable", proxy=self._proxy_name)
        return self._proxys_refusal()

    def refusal_for_status(self, status: int) -> PipspeakError | None:
        """For an answer that no table or club gave."""
        if status == HTTPStatus.MISDIRECTED_REQUEST:
            return PipspeakError("wrong-host")
        # Without TLS there is no tunnel, and a proxy answers in the server's place.
        if self._proxy and self._origin.startswith("http:") and status not in (404, 405):
            return self._proxys_refusal(status)
        return None

    @property
    def _proxy_name(self) -> str:
        """Without its password."""
        assert self._proxy is not None
        return f"{self._proxy.host}:{self._proxy.port}"

    def _proxys_refusal(self, status: int | None = None) -> PipspeakError:
        if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            return PipspeakError("proxy-password", proxy=self._proxy_name)
        return PipspeakError("proxy-refused", proxy=self._proxy_name, value=self._origin)

    def _read_settings(self) -> ssl.SSLContext | bool:
        server = URL(self._origin)
        try:
            self._proxy = proxy_for(server)
        except PipspeakError as error:
            raise _Stopped(error) from None
        has_tls = any(url and url.scheme == "https" for url in (server, self._proxy))
        return _system_trust() if has_tls else True

    async def _stop_redirect(
        self, _session: object, _context: object, redirect: aiohttp.TraceRequestRedirectParams
    ) -> None:
        """Following one could take a password or a token to another server."""
        asked, refusal = redirect.url, PipspeakError("unreachable", value=self._origin)
        with suppress(ValueError):
            moved = asked.join(URL(redirect.response.headers.get("Location", ""))).origin()
            if (asked.scheme, moved.scheme, moved.host) == ("http", "https", asked.host):
                refusal = MovedToHttps(self._origin, str(moved))
            elif moved != asked.origin():
                refusal = PipspeakError("redirected", value=self._origin, other=str(moved))
        redirect.response.close()
        raise _Stopped(refusal)


def _place(url: URL) -> tuple[str | None, int | None]:
    return url.raw_host, url.port


def _system_trust() -> ssl.SSLContext:
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        # Wine's own check, which truststore would use, passes a certificate whose issuer it lacks.
        return ssl.create_default_context()
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if "SSL_CERT_FILE" in os.environ:
        # By itself, truststore reads that file on neither Windows nor macOS.
        context.set_default_verify_paths()
    return context
