"""The page's script and style sheet, as they are served."""

import gzip
from contextlib import closing
from http.client import HTTPConnection

from pipspeak.page.html import WEB


def test_a_file_comes_compressed_and_an_answer_with_no_body_spoils_no_connection(served):
    def ask(method, more=()):
        connection.request(method, "/static/page.css", headers=dict(more) | accepted)
        response = connection.getresponse()
        return response, response.read()

    accepted, whole = {"Accept-Encoding": "gzip"}, (WEB / "page.css").read_bytes()
    with closing(HTTPConnection(served.origin.removeprefix("http://"), timeout=20)) as connection:
        first, body = ask("GET")
        assert gzip.decompress(body) == whole
        assert ask("GET", {"If-None-Match": first.getheader("ETag")})[0].status == 304
        assert ask("HEAD")[0].status == 200
        assert ask("GET", {"Range": "bytes=0-4"})[1] == whole[:5]
        assert gzip.decompress(ask("GET")[1]) == whole
