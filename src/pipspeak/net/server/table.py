"""A room on a server: gives it the loop's clock, and carries out its effects."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Protocol

from pipspeak.engine import Move, PipspeakError
from pipspeak.net.faults import LOG, log_fault, log_refusal
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.names import with_usable_name
from pipspeak.net.server.owed_records import OwedRecords
from pipspeak.net.server.table_files import TableFiles
from pipspeak.net.server.tokens import digest_of, holder_of, is_barred, issue_token
from pipspeak.net.server.workers import Workers
from pipspeak.protocol.abilities import CLUB, RECORD, can_play
from pipspeak.protocol.news import Change, News, Notice, Refused, Step, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello
from pipspeak.records.lines import Header
from pipspeak.table.admission import Applicant, applicant_in
from pipspeak.table.effects import (
    Append,
    Effect,
    EffectQueue,
    NewRecord,
    SaveChat,
    SaveSeating,
    Tell,
    Think,
)
from pipspeak.table.headers import new_header
from pipspeak.table.reception import Reception
from pipspeak.table.room import Room
from pipspeak.table.seating import Hold, Member

_RECORDS_KEPT = 10
_RECEIPT_SECONDS = 0.25
# The other refusals at a table are part of ordinary play.
_LOGGED = frozenset({"not-allowed", "too-fast", "chat-too-fast"})


class Recipient(Protocol):
    """One member's connection as the table sees it: it is told news, and it sends orders."""

    def sit(self, send: Callable[[Order], bool]) -> None:
        """Before any news, takes the way to send orders, which gives True if one made a move."""

    def tell(self, news: News) -> None:
        """Passes news on without waiting. `Lost` or a final refusal also ends the connection."""


class ClubHooks(Protocol):
    """What a server's tables ask of its club, if it has one."""

    async def look_up(self, hello: Hello) -> None:
        """Reads the database ahead of `recognise`, which cannot wait. Refuses an ended sign-in."""

    def recognise(
        self, table: "ServedTable", hello: Hello, new_token: str | None
    ) -> tuple[Hello, Member | None]:
        """Gives the hello as the table should take it, and a member whom only an account finds."""

    def describe(self, table: "ServedTable", hello: Hello, who: Applicant) -> Applicant:
        """Adds the account, with its blocks and its invitations to this table."""

    def seat(self, table: "ServedTable", hello: Hello, member: Member, *, opens: bool) -> None:
        """Ties a member to their account, just before they are welcomed."""

    def disconnect(self, table: "ServedTable", member: Member) -> None:
        """Stops counting the member's account as present at this table."""

    def filter_chat(self, table: "ServedTable", who: int, news: News) -> News | None:
        """Gives the news without the chat of anyone whom member `who` blocks."""

    def watch(self, table: "ServedTable", effect: Effect) -> None:
        """Keeps the club's list and results up to date, after each effect but a `Tell`."""

    def forget(self, table: "ServedTable") -> None:
        """Takes a table that is being deleted off the list, and counts any forfeit."""


class ServedTable:
    def __init__(
        self,
        files: TableFiles,
        config: ServerConfig,
        workers: Workers,
        hooks: ClubHooks | None = None,
    ) -> None:
        self.files = files
        if hooks:
            files.seating.can |= {CLUB}
        match, limits = files.reopened, config.limits.room
        self.room = Room(
            files.seating, match, files.backlog, limits, self._next_header, files.finished
        )
        self.owed = OwedRecords(files, config.limits.idle_match_seconds)
        self._reception = Reception(self.room, limits.spectators)
        self._hooks = hooks
        self._config = config
        self._workers = workers
        self._loop = asyncio.get_running_loop()
        self.idle_since = self._loop.time() - files.bookmark.idle
        # Only a server that stops in good order knows it, so a kill must not leave an old figure.
        files.bookmark.idle = 0
        self._recipients: dict[int, Recipient] = {}
        self._told_not_saving: set[int] = set()
        self._effects = EffectQueue()
        self._timer: asyncio.TimerHandle | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._receipts: asyncio.TimerHandle | None = None
        self._fault_at: int | None = None
        self._run(self.room.begin(self._loop.time()))
        if hooks:
            hooks.watch(self, SaveSeating())

    def admit(
        self,
        hello: Hello,
        recipient: Recipient,
        new_token: str | None = None,
        member: Member | None = None,
    ) -> Member:
        """`new_token` is one that has been issued, and that its holder has yet to be told.

        A `member` was recognised by other means than a token, and gets a new one.
        """
        room, hello, opens = self.room, with_usable_name(hello), new_token is not None
        shown = digest_of(hello.token or "")
        if self._hooks and member is None:
            hello, member = self._hooks.recognise(self, hello, new_token)
        returns = member is not None
        if not can_play(hello.can, room.seating.setup.rules):
            raise PipspeakError("game-too-new")
        known = member or holder_of(room.seating, new_token or hello.token)
        # What a stranger heard, they heard at some other table.
        hello = hello._replace(
            heard=hello.heard if known else None, open=hello.open if opens else None
        )
        member = self._reception.give_place(hello, self._applicant(hello), known)
        if returns or known is None:
            new_token = issue_token(member)
        if known is None and hello.token:
            self.owed.pass_on(shown, member)
        # Replaced first, since a page that is told may answer at once by leaving.
        replaced, self._recipients[member.id] = self._recipients.get(member.id), recipient
        try:
            if replaced and replaced is not recipient and member.connected:
                replaced.tell(Refused(PipspeakError("opened-elsewhere"), final=True))
            if self._hooks:
                names = {each.id: each.name for each in room.seating.members}
                self._hooks.seat(self, hello, member, opens=opens)
                self._reception.tell_new_names(names, member)
            recipient.sit(partial(self._send, member, recipient))
            effects = room.admit(member, hello, self._loop.time(), new_token, returns=returns)
            self._run([*effects, *self._owed_to(member)])
        except Exception:
            self.drop(member, recipient)
            raise
        return member

    def _applicant(self, hello: Hello) -> Applicant:
        who = applicant_in(hello)._replace(was_removed=is_barred(self.room.seating, hello.token))
        return self._hooks.describe(self, hello, who) if self._hooks else who

    def _owed_to(self, member: Member) -> list[Effect]:
        """The room itself sends the last match."""
        last = self.room.finished
        sent = last.at if last and member.last_seat is not None else None
        records = self.owed.records_for(member.digest, sent) if RECORD in member.can else []
        return [Tell(member.id, record) for record in records]

    def note_kept(self, digest: str, heard: int) -> None:
        """That token's holder has every match that ended up to this position."""
        if self.files.bookmark.owed and self.owed.settle(digest, heard):
            self._save_soon()

    def note_host_muted(self, muted: bool) -> None:
        self.files.bookmark.muted = muted
        self._run([SaveSeating()])

    def see_off(self, token: str) -> None:
        """Its holder lost the connection on the way to another server, which has now taken them."""
        member = holder_of(self.room.seating, token)
        if member and not (member.connected or member.left):
            self.room.see_off(member, on_purpose=True)
            self._run(self.room.finish(self._loop.time()))

    def hold_seats(self, invited: Mapping[int, Hold]) -> None:
        self._run(self._reception.hold_seats(invited, self._loop.time()))

    def note_blocks(self, member: Member, blocks: frozenset[int]) -> None:
        member.blocks = blocks
        self._run([])

    def holds(self, member: Member, recipient: Recipient) -> bool:
        """False once they have left, been removed, or opened their seat somewhere else."""
        return member.connected and self._recipients.get(member.id) is recipient

    def note_heard(self, member: Member, recipient: Recipient, at: int, chat: int) -> bool:
        """Notes the position and chat line that a client has reached. True if either is new."""
        before = member.heard, member.heard_chat
        if self.holds(member, recipient):
            self.room.note_heard(member, at, chat)
            self.note_kept(member.digest, at)
        # After a crash, the record shows how far a player had heard the game, but not the chat.
        if member.heard_chat != before[1] and self.files.backlog.chat:
            self._save_soon()
        return before != (member.heard, member.heard_chat)

    def _save_soon(self) -> None:
        if not self._receipts:
            self._receipts = self._loop.call_later(_RECEIPT_SECONDS, self._save_receipts)

    def _save_receipts(self) -> None:
        self._receipts = None
        self._run([SaveSeating()])

    def drop(self, member: Member, recipient: Recipient) -> None:
        if self._recipients.get(member.id) is recipient:
            del self._recipients[member.id]
            if self._hooks:
                self._hooks.disconnect(self, member)
            self.idle_since = self._loop.time()
            self._run(self.room.drop(member, self.idle_since))

    def put_out(self, member: Member, refusal: Refused) -> None:
        """Ends their connection. Their seat waits, as after any break."""
        if recipient := self._recipients.get(member.id):
            self._tell(member.id, refusal)
            self.drop(member, recipient)

    def tell_of_fault(self) -> None:
        """Once for each position, however often the fault comes back."""
        if self._fault_at != self.room.at:
            self._fault_at = self.room.at
            for member in self.room.seating.connected:
                self._tell(member.id, Refused(PipspeakError("server-fault")))

    def stop(self) -> None:
        """Stops the table's clocks, and writes what is left."""
        for waiting in (self._timer, self._thinking, self._retry, self._receipts):
            if waiting:
                waiting.cancel()
        if self.room.seating.connected or self.files.failure:
            self.files.try_again()
        else:
            self.files.note_idle(int(self._loop.time() - self.idle_since))

    def dismiss(self, *parting: News) -> None:
        """Ends every connection, with this as its last news."""
        for member in (connected := self.room.seating.connected):
            member.connected = False
            if self._hooks:
                self._hooks.disconnect(self, member)
        recipients, self._recipients = self._recipients, {}
        for member, news in product(connected, parting):
            recipients[member.id].tell(news)

    def _next_header(self) -> Header:
        seating, setup = self.room.seating, self.room.seating.setup
        seed = None if setup.seed is None else setup.seed + self.files.bookmark.matches
        return new_header(setup.rules, seating.players(), seed)

    def _send(self, member: Member, recipient: Recipient, order: Order) -> bool:
        if not self.holds(member, recipient):
            return False
        at = self.room.at
        if order.ask in (Ask.MOVE, Ask.READY):
            self.note_kept(member.digest, order.at)
        effects = self.room.obey(member, order, self._loop.time())
        moved = order.ask is Ask.MOVE and self.room.at > at
        self._run(effects)
        return moved

    def _advance(self, due: float) -> None:
        self._timer, now = None, self._loop.time()
        try:
            # A timer may fire a tick early.
            self._run(self.room.advance(max(due, now)))
        except Exception as error:
            if self._fault_at != self.room.at:
                log_fault(error)
            self.tell_of_fault()
            self._wake_at(now + self._config.limits.fault_seconds)

    def _wake_at(self, due: float | None) -> None:
        if self._timer:
            if self._timer.when() == due:
                return
            self._timer.cancel()
        self._timer = None if due is None else self._loop.call_at(due, self._advance, due)

    def _run(self, effects: list[Effect]) -> None:
        try:
            self._effects.run(effects, self._carry_out)
            if self._hooks and any(member.blocks for member in self.room.seating.members):
                parting = self._reception.follow_blocks(self._loop.time())
                self._effects.run(parting, self._carry_out)
        finally:
            self._wake_at(self.room.due)
            if failure := self.files.failure:
                if self._retry is None:
                    LOG.warning("A table cannot be saved: %s.", failure.strerror)
                    self._save_later()
                for who in list(self._recipients):
                    self._tell_of_saving(who)

    def _save_later(self) -> None:
        self._retry = self._loop.call_later(self._config.limits.save_seconds, self._save_again)

    def _save_again(self) -> None:
        self.files.try_again()
        if self.files.failure:
            self._save_later()
        else:
            self._retry = None
            LOG.warning("A table that could not be saved is saved again.")
        for who in list(self._recipients):
            self._tell_of_saving(who)

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Tell(who, news):
                if isinstance(news, Step):
                    self._tell_of_saving(who)
                elif isinstance(news, Refused) and news.error.reason in _LOGGED:
                    log_refusal(news.error.reason)
                elif isinstance(news, Welcome) and self._config.address:
                    news = news._replace(link=f"{self._config.address}/{news.code}")
                self._tell(who, news)
                if isinstance(news, Welcome) and not news.past:
                    # A welcome starts them afresh, so a failure that lasts is told again.
                    if self.files.failure:
                        self._told_not_saving.discard(who)
                    self._tell_of_saving(who)
                return
            case Append(entry):
                self.files.append(entry)
            case SaveChat(line):
                self.files.save_chat(line)
            case SaveSeating():
                self.files.bookmark.lobby = self.room.match is None
                self.owed.follow(self.room)
                self.files.save()
            case NewRecord(header, at):
                self.files.new_record(header, at)
                if self._config.public and self.files.bookmark.matches > _RECORDS_KEPT:
                    self.files.prune(_RECORDS_KEPT)
            case Think():
                self._thinking = asyncio.create_task(self._think(effect))
        if self._hooks:
            self._hooks.watch(self, effect)

    def _tell(self, who: int, news: News) -> None:
        """One recipient's fault keeps the news from nobody else."""
        try:
            told = self._hooks.filter_chat(self, who, news) if self._hooks else news
            if told is not None and (recipient := self._recipients.get(who)):
                recipient.tell(told)
        except Exception as error:
            log_fault(error)
            self._loop.call_soon(self.tell_of_fault)

    def _tell_of_saving(self, who: int) -> None:
        """Tells a member that the table is not saved, or is again, unless they know it."""
        failing = self.files.failure is not None
        if failing != (who in self._told_not_saving):
            self._told_not_saving ^= {who}
            change = Change.NOT_SAVING if failing else Change.SAVING_AGAIN
            self._tell(who, Notice(change, self.room.roster()))

    async def _think(self, task: Think) -> None:
        move: Move | None = None
        try:
            # The workers have logged their own end, which is no fault of the table's.
            with suppress(BrokenExecutor):
                move = await self._workers.run(task.turn.choose)
        except Exception as error:
            log_fault(error)
        self.room.take_thought(task.at, move)
        self._wake_at(self.room.due)
