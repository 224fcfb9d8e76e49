from math import log2

import pytest

from pipspeak.engine import PipspeakError
from pipspeak.protocol.codes import Link, new_code, read_link

CODE = "123-456-789-012-345"


def test_a_code_has_40_random_bits_even_with_a_prefix():
    codes = [new_code(42).replace("-", "") for _ in range(500)]
    assert {code[:2] for code in codes} == {"42"}
    assert len(set(codes)) == 500
    assert sum(log2(len(set(column))) for column in zip(*codes, strict=True)) >= 40


@pytest.mark.parametrize(
    "written",
    [
        f"http://table.test:7466/{CODE}",
        f"table.test:7466/{CODE}/",
        f" <HTTP://Table.Test:7466/{CODE}?lang=fa#x> ",
        f"http://table.test:7466/{CODE}.",
        "http://table.test:7466/123456789012345",
        "http://table.test:7466/123 456 789, 012%20345",
        "\u200fhttp://table.test:۷۴۶۶/۱۲۳–۴۵۶–۷۸۹–٠١٢–%DB%B3۴۵",
    ],
)
def test_a_link_is_read_however_it_was_typed(written):
    assert read_link(written) == Link("http://table.test:7466", CODE)


@pytest.mark.parametrize(
    "written",
    [CODE, "http://table.test/", f"ftp://a/{CODE}", f"http://a:x/{CODE}", f"http://a/{CODE}6", "["],
)
def test_anything_else_is_not_a_link(written):
    with pytest.raises(PipspeakError, match="bad-link"):
        read_link(written)
