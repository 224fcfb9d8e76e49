"""What a release's page stored opens whole on today's page, in real Chromium."""

import pytest

from tests.release import stored
from tests.release.in_browser import ON_A_NEW_SERVER, questions_for, returning
from tests.release.program import RELEASES, TODAY, differences, frozen
from tests.support.net_browser import chromium, needs_chromium

pytestmark = needs_chromium

CASES = [(release, question) for release in RELEASES for question in questions_for(release)]


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def site(request, tmp_path_factory):
    """Today's server, on the folder of the server that the browser had visited."""
    with stored.served(TODAY, request.param, tmp_path_factory.mktemp("site"), "site") as origin:
        yield request.param, origin


def without_repeats(answer):
    """A release's statistics gave some figures twice, as a total and as its only part."""
    if isinstance(answer, dict):
        return {name: without_repeats(each) for name, each in answer.items()}
    if isinstance(answer, list) and all(
        isinstance(e, str) and e.replace(" ", "").isdigit() for e in answer
    ):
        return list(dict.fromkeys(answer))
    return [*map(without_repeats, answer)] if isinstance(answer, list) else answer


def departures(browser, release, origin, question):
    released = frozen(release, "page-answers.json")[question.__name__]
    with returning(browser, release, origin) as tab:
        return list(differences(without_repeats(released), question(tab, release)))


@pytest.mark.parametrize(
    ("site", "question"),
    [case for case in CASES if case[1] not in ON_A_NEW_SERVER],
    indirect=["site"],
    scope="module",
)
def test_a_released_browser_shows_what_it_did_in_the_release(site, question, browser):
    assert departures(browser, *site, question) == []


@pytest.mark.parametrize(
    ("release", "question"), [case for case in CASES if case[1] in ON_A_NEW_SERVER]
)
def test_a_browsers_rules_hold_on_a_server_that_has_just_started(
    release, question, browser, tmp_path
):
    with stored.served(TODAY, release, tmp_path, "site") as origin:
        assert departures(browser, release, origin, question) == []
