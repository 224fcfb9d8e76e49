"""Decides what one player is told of a match, as it stands at one moment."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pipspeak.bots.knowledge import is_dead
from pipspeak.controls import counting
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import (
    Dealt,
    Drew,
    Event,
    MatchEnded,
    Passed,
    Play,
    Played,
    RoundEnded,
    View,
    WentOut,
)
from pipspeak.engine.kinds import UNAIDED, MatchKind
from pipspeak.narration import answers, places, summaries, table_rules
from pipspeak.narration.events import narrate
from pipspeak.narration.games import wording
from pipspeak.narration.games.wording import capital
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.online_words import name_list
from pipspeak.narration.summaries import count_moves
from pipspeak.protocol.roster import Roster

# More missed moves than this come as a summary, and each is in the history.
_MOST_RETOLD = 8

_names_for = lru_cache(maxsize=4096)(Names)


class Commentary(NamedTuple):
    """It never changes, so what it said can be worded again later."""

    preferences: Preferences
    roster: Roster
    view: View
    offers_review: bool = True
    kind: MatchKind = MatchKind.ORDINARY

    @property
    def names(self) -> Names:
        view = self.view
        return _names_for(self.preferences.words, view.rules, self.roster.players, view.seat)

    def opening(self, *, limit: bool = True) -> list[Message]:
        return table_rules.opening(self.names, self.kind, self.view.rounds, limit=limit)

    def to_keep(self) -> "Commentary":
        """Each view has its own copy of the round's moves, which the words of few steps need."""
        view = self.view
        if view.turn in (None, view.seat) or 1 in view.counts:
            return self
        return self._replace(view=view._replace(history=()))

    def of_past_event(self, event: Event) -> list[Message]:
        """For one that others have followed, so that this view's scores are not its totals."""
        return self.of_events((event,), totals=False)

    def of_events(
        self,
        events: Sequence[Event],
        *,
        brief: bool = False,
        ends: bool = True,
        totals: bool = True,
    ) -> list[Message]:
        """For the events that led to this view, which can add what they do not say."""
        view, names = self.view, self.names
        game, drawn = wording(view.rules), view.drawn
        fit = game.fit(names, view, drawn, scores=self._scores) if drawn else ""
        # The end of a match tells every total.
        scores = view.scores if totals and not view.winners else ()
        told = narrate(
            names, events, brief=brief, ends=ends, fit=fit, history=view.history, totals=scores
        )
        if not any(isinstance(event, MatchEnded) for event in events):
            return told
        if view.result is not None:
            return [*told, *self._place()]
        # A score ended the match in mid-round, so no round's end has told the totals.
        if places.are_decided(names, view):
            return [*told, *self.standing()]
        return [*told, answers.scores(names, view.scores, names.sides())]

    def standing(self) -> list[Message]:
        if places.are_decided(self.names, self.view):
            return places.final_scores(self.names, self.view)
        return [answers.standing(self.names, self.view)]

    def _place(self) -> list[Message]:
        """A winner has just been told so."""
        names, view = self.names, self.view
        if view.seat in view.winners or not places.are_decided(names, view):
            return []
        return places.own_place(names, view)

    @property
    def _scores(self) -> bool:
        return bool(self.preferences["tile_scores"])

    def of_step(self, events: Sequence[Event], *, brief: bool = False) -> list[Message]:
        return [*self.of_events(events, brief=brief), *self._prompt(events, brief=brief)]

    def of_skip(self, events: Sequence[Event], *, to_result: bool) -> list[Message]:
        view, names = self.view, self.names
        # A summary needs ends to name, and a fresh deal has none.
        if count_moves(events) <= 1 or view.is_lead:
            return self.of_step(events, brief=self.preferences.brief)
        ending = _ending(events)
        if to_result and view.winners:
            rounds = sum(isinstance(event, RoundEnded) for event in events)
            told = [names.words.say("skipped-rounds", count=rounds), *narrate(names, ending[1:])]
            told += self.standing()
        else:
            summary = summaries.of_moves(names, view, events, Cue.PLAY, scores=self._scores)
            told = [summary, *self._of_ending(ending)]
        return [*told, *self._prompt(events, after_summary=True)]

    def in_summary(self, events: Sequence[Event], unspoken: Sequence[Event]) -> list[Message]:
        """A step for a player who hears others' moves as sounds. `unspoken` are the latest."""
        view, names, brief = self.view, self.names, self.preferences.brief
        ending = _ending(events)
        told = []
        if not is_anothers(events, view.seat):
            # Many moves will have changed the ends before they matter again.
            told = self.of_events(events[: len(events) - len(ending)], brief=brief, ends=False)
        elif view.moves and count_moves(unspoken) <= 1:
            moved = narrate(names, unspoken, brief=brief, history=view.history, totals=view.scores)
            told = [each._replace(cue=None) for each in moved]
        elif view.moves:
            summary = summaries.of_moves(names, view, unspoken, scores=self._scores)
            return [summary, *self._prompt(events, after_summary=True)]
        return [*told, *self._of_ending(ending), *self._prompt(events, brief=brief)]

    def sounds(self, events: Sequence[Event]) -> list[Message]:
        """The messages whose cues stand for another's move."""
        moves = events[: len(events) - len(_ending(events))]
        return narrate(self.names, moves, brief=True, history=self.view.history)

    def _of_ending(self, ending: Sequence[Event]) -> list[Message]:
        names, preferences = self.names, self.preferences
        if not ending or preferences["others"] == "all":
            return self.of_events(ending, brief=preferences.brief)
        result, *rest = ending
        if not isinstance(result, RoundEnded):
            sides = names.sides()
            totals = answers.scores(names, self.view.scores, sides[: 2 if len(sides) == 2 else 1])
            return [*narrate(names, ending), *self._place(), totals]
        went_out = next((event for event in rest if isinstance(event, WentOut)), None)
        standing = summaries.of_round(names, self.view, result, went_out)
        won = narrate(names, [event for event in rest if isinstance(event, MatchEnded)])
        return [
            narrate(names, [result], brief=True)[0],
            *([standing] if standing.text else []),
            *won,
            # In a race, the round's summary has given the place.
            *([] if self.view.rules.is_race else self._place()),
        ]

    def of_absence(self, missed: Sequence[Event]) -> list[Message]:
        """What happened meanwhile. Where things stand now is told separately."""
        names, preferences = self.names, self.preferences
        if (moves := count_moves(missed)) <= _MOST_RETOLD:
            retold = narrate(names, missed, brief=preferences.brief, history=self.view.history)
            # "You play" would otherwise sound like a move that a stray key had made.
            own = count_moves([e for e in missed if getattr(e, "seat", -1) == self.view.seat])
            heading = "online-missed-on-the-clock" if own and self.roster.clock else "online-missed"
            return [names.words.say(heading), *retold] if retold else []
        endings = [event for event in missed if isinstance(event, RoundEnded | MatchEnded)]
        summary = preferences.say_keys("online-missed-many", "earlier", count=moves)
        return [summary, *narrate(names, endings, brief=True)]

    def where_things_stand(self, known: View | None = None) -> list[Message]:
        """The hand, ends and turn, with the round and scores unless they are as in `known`."""
        view, words = self.view, self.preferences.words
        told = (
            [] if known and known.round == view.round else [words.say("resumed", round=view.round)]
        )
        told += [] if known and known.scores == view.scores else self.standing()
        if view.turn is not None and view.hand:
            told.append(words.say("resumed-hand", hand=words.tiles(view.hand)))
        cue = Cue.YOUR_TURN if view.moves else None
        if view.turn is None or view.is_lead:
            return [*told, self.awaited(cue)]
        ends = wording(view.rules).on_return(self.names, view)
        dead = self.dead_line() if is_dead(view) else []
        return [*told, words.message(capital(ends)), self._plain_turn(cue), *dead]

    def dead_line(self) -> list[Message]:
        told = counting.dead_line(self.names, self.view)
        if self.view.hand:
            told += f" {self.preferences.prompt('dead-line-offer', 'skip')}"
        return [self.preferences.words.message(told)]

    def _plain_turn(self, cue: Cue | None) -> Message:
        """The prompt without the ends, for when they have just been told."""
        if self.view.drawn is None and self._can_play:
            return self.preferences.words.say("turn-you", cue)
        return self.awaited(cue)

    def state(self, cue: Cue | None = None) -> list[Message]:
        if self.view.turn is not None:
            return [self.awaited(cue)]
        view, why, over = self.view, list[Message](), self.preferences.words.say("round-over")
        if view.winners:
            *why, over = narrate(self.names, [MatchEnded(view.winners, view.outcomes)])
        return [*why, over._replace(cue=cue), self.awaited()]

    def awaited(self, cue: Cue | None = None) -> Message:
        """Who or what the table is waiting for."""
        if self.view.turn is None:
            return self._next_step()
        return self.stall() or answers.turn(self.names, self.view, cue, scores=self._scores)

    def stall(self) -> Message | None:
        """Why nothing is happening, if that is so, and the way out."""
        if (absent := self.roster.stalled_by(self.view)) is None:
            return None
        leader = self.roster.leader
        leads = leader is not None and leader.seat == self.view.seat
        message = "online-stalled-leader" if leads else "online-stalled"
        if self.view.seat in self.roster.may_claim:
            message = "online-stalled-claim"
        return self.preferences.say_keys(message, "table", name=absent.name)

    def _next_step(self) -> Message:
        view, words, say_keys = self.view, self.preferences.words, self.preferences.say_keys
        awaited = [person for person in self.roster.dealers(view) if not person.ready]
        if not awaited:
            return words.say("online-waiting-for-players")
        if all(person.seat != view.seat for person in awaited):
            return words.say("online-waiting", names=name_list(words, awaited))
        if view.winners and self.kind in UNAIDED:
            return say_keys(f"next-match-{self.kind}", "play", "copy", "hint", "leave")
        if view.winners:
            message = "next-match" if self.offers_review else "next-match-no-review"
            return say_keys(message, "play", "hint", "leave")
        if view.seat in view.out:
            return say_keys("next-when-out", "play", "skip", "leave")
        return say_keys("next-round", "play")

    def _prompt(
        self, events: Sequence[Event], *, brief: bool = False, after_summary: bool = False
    ) -> list[Message]:
        view, mover = self.view, self.roster.at(self.view.turn)
        # What a ladder match or a daily deal came to is told first, once that is known.
        if not events or view.drawn is not None or (view.winners and self.kind in UNAIDED):
            return []
        if view.turn is None or self.roster.stalled_by(view):
            return [self.awaited()]
        if mover is None or mover.bot:
            return []
        if view.turn != view.seat:
            # A bot leads at once, but a person may keep the table waiting.
            return [self.awaited()] if isinstance(events[-1], Dealt) else []
        if after_summary and not view.is_lead:
            return [self._plain_turn(Cue.YOUR_TURN)]
        names, words = self.names, self.preferences.words
        prompt = answers.turn(names, view, Cue.YOUR_TURN, brief=brief, scores=self._scores)
        ends_in_a_number = prompt.text.removesuffix(".")[-1].isdecimal()
        if (
            self.preferences["first_fit"]
            and self._can_play
            and ends_in_a_number
            and not view.is_lead
        ):
            # A tile is named next, and its numbers would run on from the ends.
            ends = wording(view.rules).reminder(names, view, scores=self._scores)
            return [words.message(f"{ends} {words.phrase('turn-you')}", Cue.YOUR_TURN)]
        return [prompt]

    @property
    def _can_play(self) -> bool:
        return any(isinstance(move, Play) for move in self.view.moves)


def is_anothers(events: Sequence[Event], seat: int | None) -> bool:
    return isinstance(events[0], Played | Drew | Passed) and events[0].seat != seat


def _ending(events: Sequence[Event]) -> Sequence[Event]:
    """From the last round's end on, if a round ended. A score can end a match with none."""
    if len(events) > 1 and isinstance(events[-1], MatchEnded) and isinstance(events[-2], Played):
        return events[-1:]
    ends = [at for at, event in enumerate(events) if isinstance(event, RoundEnded)]
    return events[ends[-1] :] if ends else ()
