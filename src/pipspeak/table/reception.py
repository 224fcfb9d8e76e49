"""Gives each arrival at a shared table its place, keeps held seats, and acts on blocks."""

from collections.abc import Mapping

from pipspeak.engine import PipspeakError
from pipspeak.plain import are_namesakes
from pipspeak.protocol.news import Change, Notice, Refused
from pipspeak.protocol.setup import Hello
from pipspeak.table.admission import (
    Applicant,
    Verdict,
    parted_by_own_blocks,
    shut_out_by_blocks,
    terms_of,
    verdict_on,
)
from pipspeak.table.effects import Effect, SaveSeating
from pipspeak.table.room import Room
from pipspeak.table.seating import Hold, Member


class Reception:
    def __init__(self, room: Room, most_watching: int) -> None:
        self._room, self._seating, self._news = room, room.seating, room.news
        self._most_watching = most_watching

    def give_place(self, hello: Hello, who: Applicant, member: Member | None = None) -> Member:
        """Raises the rule's refusal, or gives the member whom the room is to admit next."""
        room, seating = self._room, self._seating
        verdict = verdict_on(who, terms_of(seating, in_play=room.unfinished, asking=member), member)
        if verdict.refuses:
            raise PipspeakError(str(verdict))
        has_seat = member is not None and member in seating.staying
        sits = verdict is Verdict.SITS and not has_seat and _comes_to_play(hello, member)
        if room.match and member is None and who.account is None and not who.pairing:
            # A player's other device should not clear the result away, to take a bot's seat.
            sits &= not any(are_namesakes(hello.name, each.name) for each in seating.staying)
        if who.pairing and hello.heard is None and not (sits or has_seat):
            raise PipspeakError("no-seat")
        if member is None:
            bots = [player.name for player in room.roster().players if player.bot]
            member = seating.enrol(hello, bots, None if sits else self._most_watching)
            room.note_alive(member)
            member.chat_from = member.heard_chat
        member.left = False
        if not hello.open:
            for key in (who.account or 0, who.pairing):
                seating.holds.pop(key, None)
        elif who.pairing:
            seating.holds[who.pairing] = Hold("", member.id)
        if sits and member.seat is None:
            room.enter_lobby(but=member)
            member.wants_seat, member.seat = True, seating.free_seat()
        return member

    def tell_new_names(self, before: Mapping[int, str], arriving: Member) -> None:
        """A guest who signs in takes the account's name, and keeps the evening's wins."""
        seating = self._seating
        renamed = [m for m in seating.members if before.get(m.id, m.name) != m.name]
        wins = {m.name: seating.tally.pop(before[m.id], 0) for m in renamed}
        seating.tally.update({name: count for name, count in wins.items() if count})
        for member in renamed:
            notice = Notice(Change.RENAMED, self._room.roster(), member.id, before[member.id])
            for other in seating.connected:
                if other is not arriving:
                    self._news.tell(other, notice)

    def hold_seats(self, invited: Mapping[int, Hold], now: float) -> list[Effect]:
        """For these accounts, in place of any before."""
        seating, before = self._seating, self._seating.holds
        seating.holds = {key: hold for key, hold in before.items() if isinstance(key, str)}
        seating.holds.update(invited.items())
        if seating.holds == before:
            return []
        for key in before.keys() - seating.holds.keys():
            if inviter := seating.member(before[key].inviter):
                notice = Notice(Change.NOT_COMING, self._room.roster(), name=before[key].name)
                self._news.tell(inviter, notice)
        self._news.effects.append(SaveSeating())
        self._room.fill_lobby()
        return self._room.finish(now)

    def follow_blocks(self, now: float) -> list[Effect]:
        """After a block, an arrival or a match. Nobody is told that they are blocked."""
        room = self._room
        blocked = shut_out_by_blocks(self._seating, in_play=room.unfinished)
        self._put_out(blocked, "no-longer-open")
        blockers = parted_by_own_blocks(self._seating, in_play=room.unfinished)
        self._put_out(blockers, "parted-by-block")
        return room.finish(now) if blocked or blockers else []

    def _put_out(self, members: list[Member], reason: str) -> None:
        for member in members:
            self._news.tell(member, Refused(PipspeakError(reason), final=True))
            self._room.see_off(member, on_purpose=True)


def _comes_to_play(hello: Hello, member: Member | None) -> bool:
    """A broken connection or a second tab changes nobody's wish."""
    if hello.watch or hello.heard is not None:
        return False
    return member is None or member.wants_seat or not member.here
