"""What a player's choices suggest about the hand and the style behind them."""

from typing import NamedTuple

from pipspeak.bots.knowledge import HandTrace
from pipspeak.bots.lines import Option
from pipspeak.bots.playout import BitPosition
from pipspeak.bots.styles import CROWD, Style, count_hands
from pipspeak.engine import Drew, Play, Played, Side, View
from pipspeak.engine.events import Action
from pipspeak.engine.tiles import Ends

# How often a player of each style is taken to choose at random. It keeps any one choice from
# ruling a hand out, so a player of neither style misleads the bot only a little.
_TACTICAL_WHIM = 0.25
_HEAVIEST_WHIM = 0.05
# Older choices say little about what is still held, and each one thins the guesses.
_RECENT_ACTIONS = 24
_LARGEST_SET = 91


class _Choice(NamedTuple):
    place: int
    ends: Ends | None
    made: Option
    since_laid: int
    """Tiles that were then in the hand and are now on the line."""
    unplayed: int
    next_may_hold: int
    known: dict[int, tuple[float, float]]
    """The likelihoods worked out so far, by hand."""


class Clues(NamedTuple):
    choices: list[_Choice]
    position: BitPosition
    tactical: Style

    def likelihoods(self, held: list[tuple[int, int]]) -> tuple[float, float]:
        """The chance of these choices from a tactical player, and from one who sheds the heaviest.

        `held` guesses the hand: groups of tiles, each with the place since which it is held.
        """
        as_tactical = as_heaviest = 1.0
        for choice in self.choices:
            place, _, _, hand, _, _, known = choice
            for since, tiles in held:
                if since < place:
                    hand |= tiles
            if hand not in known:
                known[hand] = self._likelihoods(choice, hand)
            tactical, heaviest = known[hand]
            as_tactical *= tactical
            as_heaviest *= heaviest
        return as_tactical, as_heaviest

    def _likelihoods(self, choice: _Choice, hand: int) -> tuple[float, float]:
        lines, ends, made = self.position.lines, choice.ends, choice.made
        if ends is None:
            options = lines.leads(hand)
        else:
            options = lines.options(lines.menu(ends), hand & self.position.bits.fitting(ends))
        if len(options) == 1:
            return 1, 1
        best = self.tactical(options, hand, choice.unplayed ^ hand, choice.next_may_hold)
        # The weight and the ends left tell plays apart, while copies of a tile stay alike.
        is_best = best[0] == made[0] and best[5] is made[5]
        pips = [int(option[0]) for option in options]
        heavy = pips.count(pips[0]) if int(made[0]) == pips[0] else 0
        return (
            _TACTICAL_WHIM / len(options) + (1 - _TACTICAL_WHIM) * is_best,
            _HEAVIEST_WHIM / len(options) + (heavy and (1 - _HEAVIEST_WHIM) / heavy),
        )


def read_clues(position: BitPosition, seat: int, trace: HandTrace, tactical: Style) -> Clues:
    view = position.view
    if count_hands(view) >= CROWD or len(view.rules.tiles) > _LARGEST_SET:
        # So many choices, or among so many tiles, would put nearly all the weight on one guess.
        return Clues([], position, tactical)
    bits, history = position.bits, view.history
    start = max(len(history) - _RECENT_ACTIONS, 0)
    unplayed = bits.without(bits.whole, [a.tile for a in history[:start] if isinstance(a, Played)])
    ends = _ends_of(history[start - 1]) if start else None
    stuck = 0
    choices: list[_Choice] = []
    for place, action in enumerate(history[start:], start):
        if isinstance(action, Played):
            bit = bits.first(action.tile, unplayed)
            if action.seat == seat:
                since = trace.laid[place]
                choices = [
                    old._replace(since_laid=old.since_laid | bit) if since < old.place else old
                    for old in choices
                ]
                # A tile that had to be played tells nothing.
                if not _follows_own_draw(history, place) and (place or not lead_is_forced(view)):
                    play = Play(action.tile, action.side or Side.RIGHT)
                    made = position.lines.option(ends, play, bit)
                    choices.append(_Choice(place, ends, made, bit, unplayed, ~stuck, {}))
            unplayed ^= bit
        elif action.seat == position.following[seat]:
            grew = isinstance(action, Drew) and action.count > action.fits
            stuck = bits.fitting(action.ends) | (0 if grew else stuck)
        ends = _ends_of(action)
    return Clues(choices, position, tactical)


def lead_is_forced(view: View) -> bool:
    """Whether this round has to open with the highest tile dealt."""
    return view.lead_by_rank and view.rules.lead != "double"


def _ends_of(action: Action) -> Ends:
    return action.ends[0], action.ends[1]


def _follows_own_draw(history: tuple[Action, ...], place: int) -> bool:
    return place > 0 and isinstance(before := history[place - 1], Drew) and before.fits
