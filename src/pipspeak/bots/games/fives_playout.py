"""Plays an All Fives round out in a guessed deal, with everyone greedy."""

from pipspeak.bots.games.fives_replies import plain, replies_on
from pipspeak.engine import Play, Tile, View
from pipspeak.engine.scoring import round_points

# In points. Winning the match is all that counts, and the next lead is worth a little.
_MATCH_WON = 30
_NEXT_LEAD = 3
_MOST_TURNS = 40


class Playout:
    def __init__(self, view: View, play: Play) -> None:
        self._view = view
        self._tile = play.tile
        laid = view.after(play)
        self._cross, self._score = plain(laid.layout), laid.score

    def margin(self, guessed: list[list[Tile]], whole_pile: list[Tile]) -> float:
        """What the play's side gains on its average rival."""
        view, rules, cross = self._view, self._view.rules, self._cross
        seat, seats = view.seat, len(guessed)
        assert seat is not None
        sides, limit = rules.teams or seats, rules.limit
        hands, scores = [hand[:] for hand in guessed], list(view.scores[:sides])
        pile = [] if rules.draw == "none" else whole_pile[:]
        draws_on = rules.draw == "until"
        hand, passes = hands[seat], 0
        hand.remove(self._tile)
        scores[seat % sides] += self._score
        for _ in range(_MOST_TURNS):
            if not hand or scores[seat % sides] >= limit or passes == seats:
                break
            seat = (seat + 1) % seats
            hand, replies = hands[seat], replies_on(cross)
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
    ) -> float:
        view, rules = self._view, self._view.rules
        if ended and max(scores) < rules.limit:
            points = round_points(rules, [tuple(hand) for hand in hands], finisher)
            scores = [score + gained for score, gained in zip(scores, points, strict=False)]
        gains = [
            score - before + _MATCH_WON * (score >= rules.limit)
            for score, before in zip(scores, view.scores, strict=False)
        ]
        if finisher is not None and rules.lead == "winner":
            gains[finisher % len(gains)] += _NEXT_LEAD
        ours = gains[(view.seat or 0) % len(gains)]
        return ours - (sum(gains) - ours) / (len(gains) - 1)
