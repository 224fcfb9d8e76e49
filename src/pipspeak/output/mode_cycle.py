"""The order in which a key steps through the modes, leaving out those that cannot work."""

from pipspeak.output import detect
from pipspeak.output.modes import Mode

_ORDER = (Mode.READER, Mode.VOICE, Mode.TEXT)


class ModeCycle:
    def __init__(self) -> None:
        self._works: dict[Mode, bool] = {}

    def learn(self, tried: Mode, found: Mode | None) -> None:
        for mode in (Mode.READER, Mode.VOICE):
            if tried in (mode, Mode.AUTO):
                self._works[mode] = mode is found
            if mode is found:
                break

    def after(self, mode: Mode) -> Mode:
        place = _ORDER.index(Mode.VOICE if mode is Mode.AUTO else mode) + 1
        return next(filter(self._can_work, _ORDER[place:] + _ORDER[:place]))

    def _can_work(self, mode: Mode) -> bool:
        if mode is Mode.READER:
            return self._works.get(mode, detect.reader_may_run()) or detect.reader_process_runs()
        return mode is Mode.TEXT or self._works.get(mode, detect.voice_may_work())
