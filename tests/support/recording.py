"""A seeded match that writes its record, with no room around it."""

from contextlib import contextmanager

from pipspeak.table.seeded_match import SeededMatch


class RecordedMatch:
    def __init__(self, header, writer, so_far=None):
        self.writer, self.entries = writer, []
        self._seeded = SeededMatch(header, so_far and so_far.match)

    @property
    def match(self):
        return self._seeded.state

    def deal(self):
        self._record(self._seeded.deal()[0])

    def move(self, seat, move):
        self._record(self._seeded.move(seat, move)[0])

    def _record(self, entry):
        self.entries.append(entry)
        self.writer.append(entry)


def play_out(recorded):
    while not (match := recorded.match).winners:
        recorded.move(match.turn, match.moves[0]) if match.moves else recorded.deal()


@contextmanager
def files_limited_to(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
