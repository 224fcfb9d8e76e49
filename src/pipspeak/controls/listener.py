"""Decides what one player is told as the game goes on, and keeps it for the history keys."""

from collections.abc import Sequence

from pipspeak.controls.history import History
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import Dealt, Drew, Event, Passed, PileEmptied, Played, RoundEnded, View
from pipspeak.engine.player import Player
from pipspeak.narration import answers, table_rules
from pipspeak.narration.events import narrate
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import halves

# With more players than this, nobody follows the ends from the tiles alone.
_MOST_FOLLOWED = 4


class Listener:
    def __init__(self, preferences: Preferences, players: Sequence[Player], view: View) -> None:
        self.preferences = preferences
        self.players = tuple(players)
        self.view = view
        self.history = History()
        self.offers_review = True
        self._names = Names(preferences.words, view.rules, players, view.seat)

    @property
    def names(self) -> Names:
        words = self.preferences.words
        if self._names.words is not words or self._names.players != self.players:
            self._names = Names(words, self.view.rules, self.players, self.view.seat)
        return self._names

    def opening(self) -> list[Message]:
        return self._keep(table_rules.opening(self.names))

    def hear(self, view: View, events: Sequence[Event]) -> list[Message]:
        self.view = view
        full = self._keep([*narrate(self.names, events), *self._prompt(events)])
        if not self.preferences.brief:
            return full
        return [*narrate(self.names, events, brief=True), *self._prompt(events, brief=True)]

    def hear_skipped(self, view: View, events: Sequence[Event]) -> list[Message]:
        """The moves come as one summary, and each is kept in the history."""
        moves = sum(isinstance(event, Played | Drew | Passed) for event in events)
        if moves <= 1:
            return self.hear(view, events)
        was_out, self.view = view.seat in self.view.out, view
        names, words = self.names, self.preferences.words
        prompt = self._prompt(events)
        self._keep([*narrate(names, events), *prompt])
        round_ends = [at for at, event in enumerate(events) if isinstance(event, RoundEnded)]
        if was_out and view.winners:
            summary = words.say("skipped-rounds", count=len(round_ends))
            told = [*narrate(names, events[round_ends[-1] + 1 :]), answers.standing(names, view)]
        else:
            summary = self._summary(moves, events)
            ending = events[round_ends[-1] :] if round_ends else ()
            told = narrate(names, ending, brief=self.preferences.brief)
        return [summary, *told, *prompt]

    def where_things_stand(self, this_round: Sequence[Event] = ()) -> list[Message]:
        """For a player who comes back. The round so far goes into the history unspoken."""
        view, names, words = self.view, self.names, self.preferences.words
        self._keep(narrate(names, this_round))
        told = [words.say("resumed", round=view.round), answers.standing(names, view)]
        if view.turn is None:
            return self._keep([*told, self.next_step()])
        if view.hand:
            told.append(words.say("resumed-hand", hand=words.tiles(view.hand)))
        if view.ends is not None:
            told.append(words.say("resumed-ends", ends=halves(view.ends)))
        mine = view.turn == view.seat
        return self._keep([*told, answers.turn(names, view, Cue.YOUR_TURN if mine else None)])

    def next_step(self) -> Message:
        """What the player can do, now that no round is on."""
        say_keys = self.preferences.say_keys
        if self.view.winners:
            message = "next-match" if self.offers_review else "next-match-no-review"
            return say_keys(message, "play", "hint", "leave")
        if self.view.seat in self.view.out:
            return say_keys("next-when-out", "play", "skip", "leave")
        return say_keys("next-round", "play")

    def _prompt(self, events: Sequence[Event], *, brief: bool = False) -> list[Message]:
        view = self.view
        if not events or view.drawn is not None:
            return []
        if view.turn is None:
            return [self.next_step()]
        if view.turn != view.seat:
            # A bot leads at once, but a person may keep the table waiting.
            waits = isinstance(events[-1], Dealt) and self.players[view.turn].bot is None
            return [answers.turn(self.names, view)] if waits else []
        if brief and view.ends is not None:
            message = "turn-brief" if len(self.players) <= _MOST_FOLLOWED else "turn-ends-brief"
            return [self.preferences.words.say(message, Cue.YOUR_TURN, ends=halves(view.ends))]
        return [answers.turn(self.names, view, Cue.YOUR_TURN)]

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

    def _keep(self, messages: list[Message]) -> list[Message]:
        self.history.add(messages)
        return messages
