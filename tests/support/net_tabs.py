"""Fixtures for tests in Chromium."""

import pytest

from pipspeak.session.table.match import BOUNCE_AFTER_DEAL
from tests.support.net_browser import Tab, chromium

SAM_LEADS = 1


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    tabs = []

    def open_tab(url, kind=Tab, **options):
        tabs.append(kind(browser, url, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.context.close()
        assert not tab.faults, tab.faults
        assert all(url.removeprefix("blob:").startswith("http://127.0.0.1:") for url in tab.urls)


@pytest.fixture
def seated(served, visit):
    """A terminal master, and Sam in a browser. With this seed Sam leads."""

    def sit(lang="en", origin=served.origin, **options):
        master = served.open(seed=SAM_LEADS)
        tab = visit(f"{origin}/{master.code}?lang={lang}", **options).join("Sam")
        master.press("enter")
        assert master.view.turn == 1
        tab.page.wait_for_selector("#hand .fits")
        tab.hear("Your lead|نوبت|شروع با")
        tab.page.wait_for_timeout(1000 * BOUNCE_AFTER_DEAL)
        return master, tab

    return sit
