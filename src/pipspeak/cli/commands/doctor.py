"""`pipspeak doctor` tries each part, and says how to mend what fails."""

import tempfile

from pipspeak.cli.call import Call
from pipspeak.narration.problems import system_error
from pipspeak.output.checks import Finding, check_all
from pipspeak.plain import plain_text


def run(call: Call) -> int:
    """The status is 1 if something needs mending."""
    words, faults = call.words, 0
    findings = check_all(words.lang, lambda name: words.say(f"doctor-sample-{name}"))
    for source in (findings, [_check_home(call)]):
        for finding in source:
            print(words.text(finding.id, **finding.details), flush=True)
            faults += finding.needed and not finding.ok
    for problem in call.settings_problems():
        print(problem.text)
        faults += 1
    print(words.text("doctor-verdict", count=faults))
    return min(faults, 1)


def _check_home(call: Call) -> Finding:
    details = {"path": plain_text(str(call.home), 300)}
    try:
        call.home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=call.home, buffering=0) as trial:
            trial.write(b"pipspeak")
    except OSError as error:
        return Finding(
            "doctor-home-fails", False, details | {"cause": system_error(call.words, error)}
        )
    return Finding("doctor-home", True, details)
