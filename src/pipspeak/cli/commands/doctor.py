"""`pipspeak doctor` tries each part, and says how to mend what fails."""

import tempfile

from pipspeak.cli.launch import Launch
from pipspeak.narration.problems import system_error
from pipspeak.output.checks import Finding, check_all
from pipspeak.plain import plain_text


def run(launch: Launch) -> int:
    """The status is 1 if something needs mending."""
    words, faults = launch.words, 0
    findings = check_all(words.lang, lambda name: words.say(f"doctor-sample-{name}"))
    for source in (findings, [_check_home(launch)]):
        for finding in source:
            print(words.text(finding.id, **finding.details), flush=True)
            faults += finding.needed and not finding.ok
    for problem in launch.settings_problems():
        print(problem.text)
        faults += 1
    print(words.text("doctor-verdict", count=faults))
    return min(faults, 1)


def _check_home(launch: Launch) -> Finding:
    details = {"path": plain_text(str(launch.home), 300)}
    try:
        launch.home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=launch.home, buffering=0) as trial:
            trial.write(b"pipspeak")
    except OSError as error:
        return Finding(
            "doctor-home-fails", False, details | {"cause": system_error(launch.words, error)}
        )
    return Finding("doctor-home", True, details)
