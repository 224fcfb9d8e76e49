from functools import cache

import pytest

from tests.release.program import unpack


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    """Gives a release's program. There is one copy of each, so that it is compiled once."""
    return cache(lambda release: unpack(release, tmp_path_factory.mktemp("release")))
