"""What to call each seat and team, for one listener."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pipspeak.engine import Rules
from pipspeak.engine.player import Player
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import Words
from pipspeak.plain import plain_name


class Names:
    def __init__(
        self, words: Words, rules: Rules, players: Sequence[Player], listener: int | None
    ) -> None:
        self.words = words
        self.rules = rules
        self.players = tuple(players)
        self.listener = listener
        self._names = spoken_names(words, players, listener)

    def of(self, seat: int) -> str:
        return self.words.phrase("you") if seat == self.listener else self._names[seat]

    def of_all(self, seats: Iterable[int]) -> str:
        ordered = sorted(seats, key=lambda seat: seat != self.listener)
        return self.words.listing(map(self.of, ordered), "and")

    def of_side(self, seat: int) -> str:
        """The player, or with teams the team, that this seat scores for."""
        if not self.rules.teams:
            return self.of(seat)
        if self.is_ours(seat):
            return self.words.phrase("your-team")
        return self.words.phrase("team-of", name=self._names[self.rules.team_of(seat)])

    def is_ours(self, seat: int) -> bool:
        team_of = self.rules.team_of
        return self.listener is not None and team_of(seat) == team_of(self.listener)

    def seats(self) -> list[int]:
        """Every seat in the order of play, from the listener."""
        first, count = self.listener or 0, len(self.players)
        return [(first + step) % count for step in range(count)]

    def sides(self) -> list[int]:
        """One seat for each side, from the listener's."""
        return self.seats()[: self.rules.teams or None]

    def about(self, seat: int, message: str, cue: Cue | None = None, /, **facts: object) -> Message:
        """A message about a seat, which has a "-you" form for the listener's own."""
        if seat == self.listener:
            return self.words.say(f"{message}-you", cue, **facts)
        return self.words.say(message, cue, name=self._names[seat], **facts)


def spoken_names(words: Words, players: Sequence[Player], listener: int | None = None) -> list[str]:
    """Each seat's name, numbered where two would sound the same."""
    names = [_name(words, player, seat) for seat, player in enumerate(players)]
    uses = Counter(name.casefold() for seat, name in enumerate(names) if seat != listener)
    if listener is not None:
        uses[words.phrase("you").casefold()] += 1
    return [
        words.phrase("numbered-name", name=name, number=seat + 1)
        if uses[name.casefold()] > 1
        else name
        for seat, name in enumerate(names)
    ]


def _name(words: Words, player: Player, seat: int) -> str:
    name = plain_name(player.name)
    if player.bot and words.has(translated := f"bot-{name.lower()}"):
        return words.phrase(translated)
    return name or words.phrase("numbered-name", name=words.phrase("default-name"), number=seat + 1)
