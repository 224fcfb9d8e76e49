"""Decides what one player is told of a match, as it stands at one moment."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import (
    Dealt,
    Drew,
    Event,
    MatchEnded,
    Passed,
    PileEmptied,
    Played,
    RoundEnded,
    View,
)
from pipspeak.narration import answers
from pipspeak.narration.events import narrate
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.online_words import name_list
from pipspeak.narration.words import halves
from pipspeak.protocol.roster import Roster

# With more players than this, nobody follows the ends from the tiles alone.
_MOST_FOLLOWED = 4
# More missed moves than this come as a summary, and each is in the history.
_MOST_RETOLD = 8

_names_for = lru_cache(maxsize=4096)(Names)


class Commentary(NamedTuple):
    """It never changes, so what it said can be worded again later."""

    preferences: Preferences
    roster: Roster
    view: View
    offers_review: bool = True

    @property
    def names(self) -> Names:
        view = self.view
        return _names_for(self.preferences.words, view.rules, self.roster.players, view.seat)

    def of_events(self, events: Sequence[Event]) -> list[Message]:
        return narrate(self.names, events)

    def of_step(self, events: Sequence[Event], *, brief: bool = False) -> list[Message]:
        return [*narrate(self.names, events, brief=brief), *self._prompt(events, brief=brief)]

    def of_skip(self, events: Sequence[Event], *, to_result: bool) -> list[Message]:
        """The skipped moves as one summary."""
        view, names, brief = self.view, self.names, self.preferences.brief
        # A summary needs ends to name, and a fresh deal has none.
        if (moves := _count_moves(events)) <= 1 or view.ends is None:
            return self.of_step(events, brief=brief)
        round_ends = [at for at, event in enumerate(events) if isinstance(event, RoundEnded)]
        if to_result and view.winners:
            summary = names.words.say("skipped-rounds", count=len(round_ends))
            told = [*narrate(names, events[round_ends[-1] + 1 :]), answers.standing(names, view)]
        else:
            summary = self._summary(moves, events)
            told = narrate(names, events[round_ends[-1] :] if round_ends else (), brief=brief)
        return [summary, *told, *self._prompt(events)]

    def of_absence(self, missed: Sequence[Event]) -> list[Message]:
        """What happened meanwhile. Where things stand now is told separately."""
        names, preferences = self.names, self.preferences
        if (moves := _count_moves(missed)) <= _MOST_RETOLD:
            retold = narrate(names, missed, brief=preferences.brief)
            return [names.words.say("online-missed"), *retold] if retold else []
        endings = [event for event in missed if isinstance(event, RoundEnded | MatchEnded)]
        summary = preferences.say_keys("online-missed-many", "earlier", count=moves)
        return [summary, *narrate(names, endings, brief=True)]

    def where_things_stand(self) -> list[Message]:
        """For a player who comes back."""
        view, words = self.view, self.preferences.words
        told = [words.say("resumed", round=view.round), answers.standing(self.names, view)]
        if view.turn is not None and view.hand:
            told.append(words.say("resumed-hand", hand=words.tiles(view.hand)))
        if view.turn is not None and view.ends is not None:
            told.append(words.say("resumed-ends", ends=halves(view.ends)))
        return [*told, self.awaited(Cue.YOUR_TURN if view.moves else None)]

    def state(self, cue: Cue | None = None) -> list[Message]:
        if self.view.turn is not None:
            return [self.awaited(cue)]
        over = "match-over" if self.view.winners else "round-over"
        return [self.preferences.words.say(over, cue), self.awaited()]

    def awaited(self, cue: Cue | None = None) -> Message:
        """Who or what the table is waiting for."""
        if self.view.turn is None:
            return self._next_step()
        return self.stall() or answers.turn(self.names, self.view, cue)

    def stall(self) -> Message | None:
        """Why nothing is happening, if that is so, and the way out."""
        if (absent := self.roster.stalled_by(self.view)) is None:
            return None
        leader = self.roster.leader
        leads = leader is not None and leader.seat == self.view.seat
        message = "online-stalled-leader" if leads else "online-stalled"
        return self.preferences.say_keys(message, "table", name=absent.name)

    def _next_step(self) -> Message:
        view, words, say_keys = self.view, self.preferences.words, self.preferences.say_keys
        awaited = [person for person in self.roster.dealers(view) if not person.ready]
        if not awaited:
            return words.say("online-waiting-for-players")
        if all(person.seat != view.seat for person in awaited):
            return words.say("online-waiting", names=name_list(words, awaited))
        if view.winners:
            message = "next-match" if self.offers_review else "next-match-no-review"
            return say_keys(message, "play", "hint", "leave")
        if view.seat in view.out:
            return say_keys("next-when-out", "play", "skip", "leave")
        return say_keys("next-round", "play")

    def _prompt(self, events: Sequence[Event], *, brief: bool = False) -> list[Message]:
        view, mover = self.view, self.roster.at(self.view.turn)
        if not events or view.drawn is not None:
            return []
        if view.turn is None or self.roster.stalled_by(view):
            return [self.awaited()]
        if mover is None or mover.bot:
            return []
        if view.turn != view.seat:
            # A bot leads at once, but a person may keep the table waiting.
            return [self.awaited()] if isinstance(events[-1], Dealt) else []
        if brief and view.ends is not None:
            message = "turn-brief" if len(view.counts) <= _MOST_FOLLOWED else "turn-ends-brief"
            return [self.preferences.words.say(message, Cue.YOUR_TURN, ends=halves(view.ends))]
        return [self.awaited(Cue.YOUR_TURN)]

    def _summary(self, moves: int, events: Sequence[Event]) -> Message:
        view, words = self.view, self.preferences.words
        assert view.ends is not None
        parts = [words.phrase("skipped-moves", count=moves, ends=halves(view.ends))]
        if view.turn is not None:
            if any(isinstance(event, PileEmptied) for event in events):
                parts.append(words.phrase("pile-emptied"))
            low = [s for s, count in enumerate(view.counts) if count == 1 and s != view.seat]
            if low:
                parts.append(words.phrase("skipped-last-tiles", names=self.names.of_all(low)))
        return words.message(" ".join(parts), Cue.PLAY)


def _count_moves(events: Sequence[Event]) -> int:
    return sum(isinstance(event, Played | Drew | Passed) for event in events)
