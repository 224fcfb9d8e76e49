"""A player's controls on a real match, with no terminal."""

from pipspeak.controls.game import GameControls
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import Request
from pipspeak.engine import seen_by
from pipspeak.engine.player import Player
from pipspeak.narration.words import words_for
from pipspeak.table.headers import with_bots


class Seat:
    def __init__(self, match, lang="en", *, brief=False, guards_bounce=False, seat=0):
        self.match, self.seat, self.now, self.request = match, seat, 0.0, None
        self.preferences = Preferences(words_for(lang), brief=brief)
        players = with_bots([Player("Sam")], match.players, ["easy"])
        self.controls = GameControls(
            self.preferences, players, match.view(seat), guards_bounce=guards_bounce
        )

    def hear(self, match, events, **how):
        self.match = match
        seen = [seen_by(event, self.seat) for event in events]
        return self.controls.hear(match.view(self.seat), seen, self.now, **how)

    def move(self, move):
        """Any seat's move, as this one hears it."""
        return [message.text for message in self.hear(*self.match.apply(move))]

    def press(self, *keys):
        """What the last key gave."""
        for key in keys:
            self.reply = self.controls.press(key, self.now)
            self.request = self.reply.request
            told = [message.text for message in self.reply.messages]
            if self.request is not None and not isinstance(self.request, Request):
                told += self.move(self.request)
        return " ".join(told)
