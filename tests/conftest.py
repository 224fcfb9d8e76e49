import os

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.support.sharing"]

# Seeded, and never timed: the same examples run on every machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# No test may use this computer's proxy. With one such variable set, Python does not ask the system.
for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
    del os.environ[name]
os.environ["no_proxy"] = "nowhere.invalid"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real home folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PIPSPEAK_HOME", str(folder))
    yield folder
    # A terminal goes on after a fault, and only its log shows one.
    assert not [log.read_text() for log in tmp_path.rglob("fault.log")]


def _fail_a_skip(report):
    if report.skipped and os.environ.get("PIPSPEAK_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, though every part should be installed: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip((yield))
