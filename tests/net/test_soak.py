"""A short run of the soak. `python -m tests.benchmarks.soak` is the long one."""

import asyncio
import sys

import pytest

from tests.benchmarks.soak import Soak, count_retold


@pytest.mark.skipif(sys.platform != "linux", reason="The server's workers are found in /proc")
def test_every_table_finishes_and_nothing_is_lost_while_all_is_cut_and_killed(tmp_path):
    soak = asyncio.run(Soak(tmp_path, tables=3, seconds=8, seed=1).run())
    assert soak.problems == []
    assert all(soak.counts[each] for each in ("move", "drop", "guest killed", "server killed"))


@pytest.mark.parametrize(
    ("lives", "retold"),
    [(["abcd"], 0), (["abc", "bcd"], 2), (["abbcd"], None), (["ab", "d"], None), (["abc"], None)],
)
def test_the_soak_sees_a_gap_or_a_repeat(lives, retold):
    assert count_retold("abcd", lives) == retold
