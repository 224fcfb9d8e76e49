"""`pipspeak doctor` tries each part, and says how to mend what fails."""

import tempfile
from pathlib import Path

from pipspeak.cli.launch import Launch
from pipspeak.folder.files import user_path
from pipspeak.narration.problems import system_error
from pipspeak.output.checks import Finding, check_all
from pipspeak.output.report import report
from pipspeak.plain import plain_text

_REPORTED_SETTINGS = ("lang", "output", "sound")
_REPORT_TITLE = "Pipspeak doctor report\n"


def run(launch: Launch) -> int:
    """The status is 1 if something needs mending."""
    words, found = launch.words, []

    def tell(finding: Finding) -> None:
        print(words.text(finding.id, **finding.details), flush=True)
        found.append(finding)

    for finding in check_all(words.lang, lambda name: words.say(f"doctor-sample-{name}")):
        tell(finding)
    tell(_check_home(launch))
    problems = launch.settings_problems()
    for problem in problems:
        print(problem.text)
    if "report" in launch.flags:
        settings = {name: launch.preferences[name] for name in _REPORTED_SETTINGS}
        text = report(found, settings | {"faults in settings": len(problems)})
        tell(_write_report(launch, user_path(launch.flags["report"]), text))
    faults = len(problems) + sum(finding.needed and not finding.ok for finding in found)
    print(words.text("doctor-verdict", count=faults))
    return min(faults, 1)


def _check_home(launch: Launch) -> Finding:
    details = {"path": plain_text(str(launch.folder.path), 300)}
    try:
        launch.folder.path.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=launch.folder.path, buffering=0) as trial:
            trial.write(b"pipspeak")
    except OSError as error:
        return Finding(
            "doctor-home-fails", False, details | {"cause": system_error(launch.words, error)}
        )
    return Finding("doctor-home", True, details)


def _write_report(launch: Launch, path: Path, text: str) -> Finding:
    """It replaces an earlier report, and nothing else."""
    details = {"path": plain_text(str(path.absolute()), 300)}
    try:
        if path.is_file() and not _may_replace(path):
            return Finding("doctor-report-taken", False, details)
        path.write_text(_REPORT_TITLE + text, "utf-8")
    except OSError as error:
        cause = system_error(launch.words, error)
        return Finding("doctor-report-fails", False, details | {"cause": cause})
    return Finding("doctor-report-written", True, details)


def _may_replace(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(len(_REPORT_TITLE)) in ("", _REPORT_TITLE)
