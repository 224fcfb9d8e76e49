"""Each game's ratings, by openskill's Plackett-Luce model, and the places that they give."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from pipspeak.club.schema import ACCOUNTS, RATINGS, RUNGS
from pipspeak.protocol.club import Ladder, LadderRow
from pipspeak.protocol.results import Finisher

TOP = 20
_MODEL = PlackettLuce()
_FIRST_RATING, _SCALE = 1000, 20


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    matches: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        """What the player is almost surely worth, so that a lucky newcomer does not lead."""
        return round(_FIRST_RATING + _SCALE * (self.mu - 3 * self.sigma))


def rated(finishers: Sequence[Finisher], before: Sequence[Skill]) -> list[Skill]:
    """One who walked out is rated as if their team came last, and their partners as it did."""
    teams = defaultdict(list)
    for at, finisher in enumerate(finishers):
        teams[finisher.team].append(at)
    sides, last = list(teams.values()), 1 + max(finisher.rank for finisher in finishers)
    ranks = [
        min((finishers[at].rank for at in side if not finishers[at].walked_out), default=last)
        for side in sides
    ]
    after = list(before)
    for place, side in enumerate(sides):
        for at in side:
            finisher, old = finishers[at], before[at]
            own = [*ranks[:place], last, *ranks[place + 1 :]] if finisher.walked_out else ranks
            given = [[_MODEL.rating(*before[each][:2]) for each in team] for team in sides]
            new = _MODEL.rate(given, ranks=[*map(float, own)])[place][side.index(at)]
            # Being better known raises a rating, and that must not pay for walking out.
            mu, sigma = (
                (min(new.mu, old.mu), old.sigma) if finisher.walked_out else (new.mu, new.sigma)
            )
            after[at] = Skill(mu, sigma, old.matches + 1, old.wins + finisher.won)
    return after


_OWN = (RATINGS.c.account == bindparam("who")) & (RATINGS.c.game == bindparam("of"))
_SKILL = select(*(RATINGS.c[name] for name in Skill._fields)).where(_OWN)
_STANDING = (ACCOUNTS.c.name, RATINGS.c.rating, RATINGS.c.matches, RATINGS.c.wins)
_MINE = select(*_STANDING).join(ACCOUNTS).where(_OWN)
_BEST = (
    select(*_STANDING)
    .join(ACCOUNTS)
    .where(RATINGS.c.game == bindparam("of"), ~ACCOUNTS.c.banned)
    .order_by(RATINGS.c.rating.desc(), RATINGS.c.account.desc())
    .limit(TOP)
)
_PLAYERS = select(func.coalesce(func.sum(RUNGS.c.players), 0)).where(
    RUNGS.c.game == bindparam("of")
)
_ABOVE = _PLAYERS.where(RUNGS.c.rating > bindparam("rating"))


def skill_of(db: Connection, account: int, game: str) -> Skill:
    return Skill(*db.execute(_SKILL, {"who": account, "of": game}).first() or ())


def keep(db: Connection, account: int, game: str, old: Skill, new: Skill, *, banned: bool) -> None:
    db.execute(delete(RATINGS).where(_OWN), {"who": account, "of": game})
    row = {"account": account, "game": game, "rating": new.rating, **new._asdict()}
    db.execute(insert(RATINGS), row)
    if not banned:
        if old.matches:
            _count(db, game, old.rating, -1)
        _count(db, game, new.rating, 1)


def count_on_rungs(db: Connection, account: int, step: int) -> None:
    """Takes an account off every game's ladder, or puts it back."""
    own = select(RATINGS.c.game, RATINGS.c.rating).where(RATINGS.c.account == account)
    for game, rating in db.execute(own).all():
        _count(db, game, rating, step)


def _count(db: Connection, game: str, rating: int, step: int) -> None:
    rung = update(RUNGS).where(RUNGS.c.game == game, RUNGS.c.rating == rating)
    if not db.execute(rung.values(players=RUNGS.c.players + step)).rowcount:
        db.execute(insert(RUNGS).values(game=game, rating=rating, players=step))


def ladder(db: Connection, game: str, account: int | None) -> Ladder:
    """Equal ratings share a place."""
    asked, own = {"of": game}, None
    top: list[LadderRow] = []
    for place, row in enumerate(db.execute(_BEST, asked), 1):
        top.append(
            LadderRow(top[-1].place if top and top[-1].rating == row.rating else place, *row)
        )
    if mine := db.execute(_MINE, asked | {"who": account}).first():
        own = LadderRow(1 + db.execute(_ABOVE, asked | {"rating": mine.rating}).scalar_one(), *mine)
    return Ladder(own, tuple(top), db.execute(_PLAYERS, asked).scalar_one())
