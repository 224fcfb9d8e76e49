"""A whole match: rounds, scores, and who is left."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from pipspeak.engine.deal import Deal, check_deal, find_leader, highest_tile, own_copy, shuffle
from pipspeak.engine.errors import IllegalMoveError, MalformedError
from pipspeak.engine.events import Dealt, Event, MatchEnded, RoundEnded, WentOut
from pipspeak.engine.game import Round
from pipspeak.engine.games import GAMES
from pipspeak.engine.moves import Draw, Move, Pass, Play
from pipspeak.engine.outcome import FORFEITS, Outcome, Outcomes
from pipspeak.engine.round import advance, next_seat, start_round
from pipspeak.engine.rules import OPTIONS, Rules
from pipspeak.engine.scoring import best_placed, round_points, standings
from pipspeak.engine.seating import check_table, rules_for
from pipspeak.engine.standing import decide
from pipspeak.engine.tiles import Ends, Hand, as_tile
from pipspeak.engine.view import View, refusal

Advanced = tuple["Match", tuple[Event, ...]]


class _Totals(NamedTuple):
    """What changes only between rounds, or with a score."""

    rules: Rules
    round: int
    scores: tuple[int, ...]
    out: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    result: RoundEnded | None = None
    leader: int | None = None
    lead_by_rank: bool = True
    out_in: tuple[int, ...] = ()
    outcomes: Outcomes = ()
    rounds: int = 0


class Match:
    """The whole state, hidden tiles included. It never changes: each step gives a new one."""

    __slots__ = ("_game", "_round", "_totals")

    def __init__(self, players: int = 2, rules: Rules | None = None, *, rounds: int = 0) -> None:
        if rules is None:
            rules = rules_for(players)
        elif isinstance(rules, Rules):
            check_table(rules, players)
        else:
            raise MalformedError("not-rules", value=rules)
        if rounds:
            # So the bots and the coach play for points, and never for a limit that does not hold.
            rules = replace(rules, limit=int(OPTIONS["limit"].allowed[-1]))
        self._game = GAMES[rules.game]
        self._totals = _Totals(rules, 0, (0,) * players, rounds=rounds)
        self._round = Round(((),) * players, (), None, ())

    @property
    def rules(self) -> Rules:
        return self._totals.rules

    @property
    def players(self) -> int:
        return len(self._totals.scores)

    @property
    def round(self) -> int:
        """The number of deals so far."""
        return self._totals.round

    @property
    def turn(self) -> int | None:
        """None before the first deal, between rounds and after the match."""
        return self._round.turn

    @property
    def moves(self) -> tuple[Move, ...]:
        """What the seat whose turn it is may do."""
        return self._round.moves

    @property
    def ends(self) -> Ends | None:
        """The line's left and right numbers. None before the lead, and in the other games."""
        return self._round.layout if self._game.layout_is_two_ends else None

    @property
    def is_lead(self) -> bool:
        """Whether the next play is a lead, which joins no end."""
        return not self._round.history and self.view(None).is_lead

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self._round.hands

    @property
    def pile(self) -> Hand:
        return self._round.pile

    @property
    def scores(self) -> tuple[int, ...]:
        return self._totals.scores

    @property
    def out(self) -> tuple[int, ...]:
        return self._totals.out

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the match is over."""
        return self._totals.winners

    def deal(self, source: Random | Deal) -> Advanced:
        """Open the next round, shuffling with a generator or taking a given deal."""
        rules, number, scores, out, winners = self._totals[:5]
        number += 1
        if winners or self.turn is not None:
            raise IllegalMoveError("match-over" if winners else "round-not-over")
        if isinstance(source, Random):
            source = shuffle(rules, len(scores), out, source, number)
        else:
            source = own_copy(source)
            check_deal(source, rules, len(scores), out, number)
        hands = tuple([tuple(sorted(hand)) for hand in source.hands])
        placed = _leader_by_place(self._totals, hands)
        leader = find_leader(hands) if placed is None else placed
        must = highest_tile(hands[leader]) if placed is None and rules.lead != "double" else None
        dealt = Round(hands, source.pile, None, ())
        opened = start_round(self._game, dealt, rules, number, leader, must)
        lasting = self._totals.out_in, self._totals.outcomes, self._totals.rounds
        totals = _Totals(rules, number, scores, out, (), None, leader, placed is None, *lasting)
        events: tuple[Event, ...] = (Dealt(number, leader, hands),)
        # With a station and no pile, a round could be blocked before anyone has moved.
        if opened.turn is None:
            totals, closing = _close_round(totals, opened)
            events += closing
        return _match_of(totals, opened), events

    def apply(self, move: Move) -> Advanced:
        """Make a move for the seat whose turn it is. The events are not yet `seen_by` anyone."""
        state, totals = self._round, self._totals
        seat = state.turn
        if seat is None or move not in state.moves or type(move) not in _MOVE_TYPES:
            raise self._refuse(move)
        game, rules = self._game, totals.rules
        if faster := game.faster_advance:
            state, events = faster(state, seat, move, rules)
        else:
            state, events = advance(game, state, seat, move, rules)
        if state.scored:
            totals = _add_score(totals, seat, state.scored)
            if totals.winners:
                return _match_of(totals, Round(*state[:4])), (*events, MatchEnded(totals.winners))
        if state.turn is None:
            totals, closing = _close_round(totals, state)
            events += closing
        # As `_match_of` does, without the cost of a call at every move.
        match = _new(Match)
        match._game, match._totals, match._round = game, totals, state
        return match, events

    def overruled(self, outcomes: Outcomes, events: tuple[Event, ...] = ()) -> Advanced:
        """Ends a match that someone forfeited. `events` are those that led to this state."""
        if not any(outcome in FORFEITS for outcome in outcomes):
            return self, events
        totals, team_of = self._totals, self.rules.team_of
        sides = {team_of(seat) for seat, outcome in enumerate(outcomes) if outcome is Outcome.WON}
        winners = tuple(s for s in range(self.players) if team_of(s) in sides) or totals.winners
        out = {s: at for s, at in zip(totals.out, totals.out_in, strict=True) if s not in winners}
        totals = totals._replace(
            winners=winners, out=tuple(out), out_in=tuple(out.values()), outcomes=outcomes
        )
        before = (event for event in events if not isinstance(event, MatchEnded))
        state = self._round if self.turn is None else Round(*self._round[:4])
        return _match_of(totals, state), (*before, MatchEnded(winners, outcomes))

    def resigned(self, seat: int) -> Advanced:
        """That seat's side loses, and the best placed of the others wins."""
        view, team_of = self.view(seat), self.rules.team_of
        if self.winners:
            raise IllegalMoveError("match-over")
        side = [each for each in range(self.players) if team_of(each) == team_of(seat)]
        return self.overruled(decide(view, dict.fromkeys(side, Outcome.RESIGNED)))

    def view(self, seat: int | None) -> View:
        """What `seat` may know. None is a spectator."""
        rules, number, scores, out, winners, result, _, lead_by_rank, out_in, outcomes, rounds = (
            self._totals
        )
        hands, pile, layout, history, turn, moves, drawn, _, _ = self._round
        ends, layout = (layout, None) if self._game.layout_is_two_ends else (None, layout)
        try:
            if seat is not None and seat < 0:
                raise IndexError
            hand = () if seat is None else hands[seat]
        except (IndexError, TypeError):
            raise MalformedError("no-such-seat", value=seat) from None
        if seat != turn:
            moves, drawn = (), None
        counts = tuple(map(len, hands))
        return _build(View, (
            rules, seat, number, turn, hand, ends, counts, len(pile), drawn, moves,
            history, result, scores, out, winners, layout, lead_by_rank, out_in, outcomes, rounds,
        ))  # fmt: skip

    def _refuse(self, move: Move) -> Exception:
        if type(move) not in _MOVE_TYPES:
            return MalformedError("not-a-move", value=move)
        if isinstance(move, Play):
            if move.side not in (ends := self._game.ends(self.players)):
                return MalformedError("bad-value", name="side", value=move.side, allowed=ends)
            move = Play(as_tile(move.tile), move.side)
        return illegal(self.view(self.turn), move)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return (self._totals, self._round) == (other._totals, other._round)

    def __hash__(self) -> int:
        return hash((self._totals, self._round))

    def __repr__(self) -> str:
        return f"<Match round={self.round} turn={self.turn} scores={self.scores}>"


_MOVE_TYPES = frozenset((Play, Draw, Pass))
_new, _build = object.__new__, tuple.__new__


def illegal(view: View, move: Move) -> IllegalMoveError:
    """The error for a move that the seat may not make."""
    tile = move.tile if isinstance(move, Play) else None
    reason = refusal(view, move)
    assert reason is not None
    return IllegalMoveError(reason, tile=tile, drawn=view.drawn, seat=view.seat, turn=view.turn)


def _match_of(totals: _Totals, state: Round) -> Match:
    match = _new(Match)
    match._game, match._totals, match._round = GAMES[totals.rules.game], totals, state
    return match


def _leader_by_place(totals: _Totals, hands: tuple[Hand, ...]) -> int | None:
    """Who leads the next round, unless that is left to the highest tile."""
    rules = totals.rules
    first = GAMES[rules.game].first_seat(rules)
    if totals.leader is None:
        return first
    if first is not None or rules.lead == "rotate":
        return next_seat(hands, totals.leader)
    return totals.result.finisher if totals.result and rules.lead == "winner" else None


def _add_score(totals: _Totals, seat: int, points: int) -> _Totals:
    team_of = totals.rules.team_of
    scores = tuple(
        score + points * (team_of(other) == team_of(seat))
        for other, score in enumerate(totals.scores)
    )
    winners = () if totals.rounds else standings(totals.rules, scores, totals.out)[1]
    return totals._replace(scores=scores, winners=winners)


def _close_round(totals: _Totals, state: Round) -> tuple[_Totals, tuple[Event, ...]]:
    points = round_points(totals.rules, state.hands, state.finisher)
    scores = tuple([score + added for score, added in zip(totals.scores, points, strict=True)])
    if totals.rounds:
        is_last = totals.round == totals.rounds
        out, winners = totals.out, best_placed(totals.rules, scores) if is_last else ()
    else:
        out, winners = standings(totals.rules, scores, totals.out)
    result = RoundEnded(state.finisher, state.hands, points, scores)
    events: tuple[Event, ...] = (result,)
    if out != totals.out:
        events += (WentOut(tuple(seat for seat in out if seat not in totals.out)),)
        earlier = dict(zip(totals.out, totals.out_in, strict=True))
        totals = totals._replace(out_in=tuple(earlier.get(seat, totals.round) for seat in out))
    if winners:
        events += (MatchEnded(winners),)
    return _Totals(totals.rules, totals.round, scores, out, winners, result, *totals[6:]), events
