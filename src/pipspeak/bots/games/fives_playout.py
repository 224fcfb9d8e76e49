"""Plays an All Fives round out in a guessed deal, with everyone greedy."""

from operator import sub

from pipspeak.bots.games.fives_replies import plain, replies_on
from pipspeak.bots.gaps import Outcome
from pipspeak.engine import Move, Play, Tile, View
from pipspeak.engine.scoring import round_points

# In points. Winning the match is all that counts, and the next lead is worth a little.
_MATCH_WON = 30
_NEXT_LEAD = 3
_MOST_TURNS = 40


class Playout:
    def __init__(self, view: View, move: Move) -> None:
        """The move is a play or a draw."""
        self._view = view
        self._tile, self._cross, self._score = None, plain(view.layout), 0
        if isinstance(move, Play):
            laid = view.after(move)
            self._tile, self._cross, self._score = move.tile, plain(laid.layout), laid.score

    def outcome(self, guessed: list[list[Tile]], whole_pile: list[Tile]) -> Outcome:
        view, rules, cross = self._view, self._view.rules, self._cross
        seat, seats = view.seat, len(guessed)
        assert seat is not None
        sides, limit = rules.teams or seats, rules.limit
        hands, scores = [hand[:] for hand in guessed], list(view.scores[:sides])
        pile = [] if rules.draw == "none" else whole_pile[:]
        draws_on = rules.draw == "until"
        hand, passes, chose_to_draw = hands[seat], 0, self._tile is None
        if self._tile:
            hand.remove(self._tile)
        scores[seat % sides] += self._score
        for _ in range(_MOST_TURNS):
            if not hand or scores[seat % sides] >= limit or passes == seats:
                break
            replies = replies_on(cross)
            if chose_to_draw:
                reply, chose_to_draw = None, False
            else:
                seat = (seat + 1) % seats
                hand = hands[seat]
                reply = max(filter(None, map(replies.__getitem__, hand)), default=None)
            passes = 0 if reply or pile else passes + 1
            while reply is None and pile:
                hand.append(pile.pop())
                reply = replies[hand[-1]]
                if not draws_on:
                    break
            if reply:
                _, score, tile, cross = reply
                hand.remove(tile)
                scores[seat % sides] += score
        return self._settle(scores, hands, None if hand else seat, ended=not hand or passes > 0)

    def _settle(
        self, scores: list[int], hands: list[list[Tile]], finisher: int | None, *, ended: bool
    ) -> Outcome:
        view, rules = self._view, self._view.rules
        if ended and max(scores) < rules.limit:
            points = round_points(rules, [tuple(hand) for hand in hands], finisher)
            scores = [score + gained for score, gained in zip(scores, points, strict=False)]
        gains = list(map(sub, scores, view.scores))
        worths = [gain + _MATCH_WON * (scores[at] >= rules.limit) for at, gain in enumerate(gains)]
        if finisher is not None and rules.lead == "winner":
            worths[finisher % len(worths)] += _NEXT_LEAD
        return self._lead(worths), self._lead(gains)

    def _lead(self, by_side: list[int]) -> float:
        """Of the seat's side, over its average rival."""
        ours = by_side[(self._view.seat or 0) % len(by_side)]
        return ours - (sum(by_side) - ours) / (len(by_side) - 1)
