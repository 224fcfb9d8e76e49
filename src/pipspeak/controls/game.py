"""The keys of a game. Every key gets an answer in every state."""

from collections.abc import Callable, Sequence
from math import inf

from pipspeak.controls import coaching
from pipspeak.controls.guide import Guide
from pipspeak.controls.layouts import fold_key
from pipspeak.controls.listener import Listener
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import EVERYWHERE, Reply, Request, ask, tell
from pipspeak.controls.selection import Selection
from pipspeak.controls.turn import TurnKeys
from pipspeak.engine import Dealt, Drew, Event, Side, View
from pipspeak.engine.player import Player, people
from pipspeak.narration import answers, table_rules
from pipspeak.narration.message import Cue, Message

# An Enter this soon after a round's end, or after the Enter that dealt, was not meant.
BOUNCE_AFTER_ROUND = 0.7
BOUNCE_AFTER_DEAL = 0.3

BROWSE_COMMANDS = frozenset({"next", "previous", "first", "last", "fitting", "number"})
TURN_COMMANDS = frozenset({"play", "draw", "left", "right", "hint"})

_TELLING: dict[str, Callable[[Listener], Sequence[Message]]] = {
    "ends": lambda heard: [answers.ends(heard.names.words, heard.view)],
    "line": lambda heard: [heard.history.offer_parts(answers.line(heard.names.words, heard.view))],
    "hand": lambda heard: [answers.hand(heard.names.words, heard.view)],
    "counts": lambda heard: [answers.counts(heard.names, heard.view)],
    "scores": lambda heard: [answers.standing(heard.names, heard.view)],
    "rules": lambda heard: table_rules.whole(heard.names),
    "unseen": lambda heard: [coaching.unseen(heard.names, heard.view)],
    "earlier": lambda heard: [heard.history.earlier(heard.names.words)],
    "later": lambda heard: [heard.history.later(heard.names.words)],
}


class GameControls:
    def __init__(
        self,
        preferences: Preferences,
        players: Sequence[Player],
        view: View,
        *,
        guards_bounce: bool = True,
        online: bool = False,
    ) -> None:
        self.preferences = preferences
        self.listener = Listener(preferences, players, view)
        self.selection = Selection()
        self.selection.follow(view.hand, view.drawn)
        self._turn = TurnKeys(preferences)
        self._guide = Guide(preferences, online=online)
        self._guards_bounce = guards_bounce
        self._bounces_until = -inf
        self._said: Sequence[Message] = ()

    @property
    def view(self) -> View:
        return self.listener.view

    def hear(
        self, view: View, events: Sequence[Event], now: float, *, skipped: bool = False
    ) -> list[Message]:
        """Takes in a step of the game, and gives what to tell."""
        wanted = None
        for event in events:
            if isinstance(event, Dealt) and view.hand:
                wanted = view.hand[0]
            elif isinstance(event, Drew) and event.tiles:
                wanted = event.tiles[-1]
        self.selection.follow(view.hand, wanted)
        if events:
            self._turn.cancel_question()
        if view.drawn is None and (events or view.turn != view.seat):
            self._turn.end_turn()
        if events and view.turn is None:
            self._bounces_until = now + BOUNCE_AFTER_ROUND
        hear = self.listener.hear_skipped if skipped else self.listener.hear
        return self.note_said(hear(view, events))

    def guard_against_bounce(self, now: float) -> None:
        """An Enter has just dealt these tiles, and a second one must not play any."""
        self._bounces_until = now + BOUNCE_AFTER_DEAL

    def note_said(self, messages: list[Message]) -> list[Message]:
        """Makes these the messages that "say again" repeats."""
        self._said = messages or self._said
        return messages

    def press(self, key: str, now: float) -> Reply:
        reply = self._guide.press(key) or self._command(
            self.preferences.keymap.command(key), key, now
        )
        if reply.messages and reply.interrupts:
            self._said = reply.messages
        return reply

    def _command(self, command: str | None, key: str, now: float) -> Reply:
        words = self.preferences.words
        if command in EVERYWHERE or command == "board":
            return ask(Request(command))
        if command == "again":
            return tell(*[message._replace(cue=None) for message in self._said or self._state()])
        if command not in ("earlier", "later"):
            self.listener.history.rest()
        if command in _TELLING:
            return tell(*_TELLING[command](self.listener))
        if command in BROWSE_COMMANDS:
            return tell(self._browse(command, fold_key(key)))
        if command in TURN_COMMANDS:
            return self._act(command, now)
        if command == "turn":
            return tell(*self._state())
        if command == "skip":
            return self._skip()
        if command == "leave":
            cancelled = self._turn.cancel_question()
            return tell(words.say("cancelled")) if cancelled else ask(Request.LEAVE)
        return tell(words.say("unused-key"))

    def _state(self, cue: Cue | None = None) -> list[Message]:
        view, words = self.view, self.preferences.words
        if view.turn is not None:
            return [answers.turn(self.listener.names, view, cue)]
        over = words.say("match-over" if view.winners else "round-over", cue)
        return [over, self.listener.next_step()]

    def _browse(self, command: str, key: str) -> Message:
        selection, view, words = self.selection, self.view, self.preferences.words
        if not view.hand:
            return words.say("no-tiles")
        if command == "fitting":
            if not selection.seek(lambda tile: view.ends is None or answers.fits(view, tile)):
                return words.say("none-fits")
        elif command == "number":
            if not selection.seek(lambda tile: int(key) in tile):
                return words.say("none-bears", number=int(key))
        else:
            places = {"next": selection.place + 1, "previous": selection.place - 1, "last": -1}
            selection.move_to(places.get(command, 0))
        self._turn.cancel_question()
        return answers.browsed(words, view, view.hand[selection.place])

    def _act(self, command: str, now: float) -> Reply:
        view = self.view
        if command == "play" and self._guards_bounce and now < self._bounces_until:
            # Queued behind what is being said, which it must not wipe.
            return Reply(self._state()[-1:], interrupts=False)
        if command == "hint" and len(people(self.listener.players)) > 1:
            return tell(self.preferences.words.say("hints-off", Cue.REFUSED))
        if view.turn is None and command == "play":
            self.guard_against_bounce(now)
            return ask(Request.NEW_MATCH if view.winners else Request.DEAL)
        if view.winners and command == "hint" and self.listener.offers_review:
            return ask(Request.REVIEW)
        if not view.moves:
            return tell(*self._state(Cue.REFUSED))
        if command == "hint":
            return ask(Request.HINT)
        if command == "play":
            return self._turn.play(view, view.hand[self.selection.place])
        if command == "draw":
            return self._turn.draw(view)
        return self._turn.choose(Side(command))

    def _skip(self) -> Reply:
        view = self.view
        others_play = view.turn not in (None, view.seat) or view.seat in view.out
        return ask(Request.SKIP) if others_play and not view.winners else tell(*self._state())
