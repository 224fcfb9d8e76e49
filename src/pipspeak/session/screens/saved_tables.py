"""The player's own tables and the shipped ones: to start, to save and to delete."""

from functools import partial

from pipspeak.controls.table_choice import SHIPPED_TABLES, Chosen, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.plain import LONGEST_NAME, name_key, plain_name
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.question import Question
from pipspeak.session.screens.table_summary import table_summary
from pipspeak.session.session import Screen
from pipspeak.session.solo_effects import OwnTables
from pipspeak.session.table.screen import sit_down
from pipspeak.session.tasks import Effect


def offer_tables(form: Screen, chosen: Chosen) -> None:
    """`chosen` is the table in the form, which can be saved."""

    def offer(own: OwnTables) -> None:
        for problem in own.problems:
            session.refuse(problem)
        session.push(SavedTables(form, chosen, own))

    session = form.session
    if not session.jobs.awaited(form):
        session.request(session.home.saved_tables.own(), offer, owner=form)


class SavedTables(Menu):
    def __init__(self, form: Screen, chosen: Chosen, own: OwnTables) -> None:
        self._form, self._chosen, self._own = form, chosen, own.tables
        self._kept = form.session.home.saved_tables
        super().__init__(form.session, self._lay_out)

    def holds_keys(self) -> bool:
        return bool(self.session.jobs.awaited(self))

    def _lay_out(self) -> list[Row]:
        session = self._form.session
        own = [
            Row(f"own-{place}", partial(self._label, name), partial(self._start, chosen))
            for place, (name, chosen) in enumerate(self._own.items())
        ]
        shipped = [
            Row(id, partial(self._shipped_label, id), partial(self._start, chosen))
            for id, chosen in SHIPPED_TABLES.items()
            if not (self._has(id) or self._has(self._form.words.phrase(f"table-{id}")))
        ]
        deleting = [named_row(session, "tables-delete", self._choose_to_delete)] if own else []
        saving = named_row(session, "tables-save", self._ask_for_name)._replace(answers=True)
        return [*own, *shipped, saving, *deleting]

    def _has(self, name: str) -> bool:
        return name_key(name) in map(name_key, self._own)

    def _label(self, name: str) -> str:
        about = table_summary(self.words, self._own[name], "tables-summary")
        return self.words.phrase("field-value", name=name, value=about)

    def _shipped_label(self, id: str) -> str:
        name, about = map(self.words.phrase, (f"table-{id}", f"table-{id}-about"))
        return self.words.phrase("field-value", name=name, value=about)

    def _start(self, chosen: Chosen) -> None:
        sit_down(self.session, partial(self.session.home.games.start, dict(chosen)), self._form)

    def _ask_for_name(self) -> None:
        def accept(text: str) -> None:
            def save(asker: Screen) -> None:
                self._change(
                    asker, self._kept.save(name, self._chosen), entry, "tables-saved", name
                )

            if not name_key(name := plain_name(text)):
                entry.text = ""
                session.tell(self._question())
            elif self._has(name):
                session.push(Question(session, "tables-replace", save))
            elif not session.jobs.awaited(entry):
                save(entry)

        session = self.session
        try:
            setup_for(self._chosen)
        except PipspeakError as error:
            session.refuse(error)
        else:
            session.tell(self._question())
            session.push(entry := Entry(session, LONGEST_NAME, accept))

    def _question(self) -> Message:
        table = table_summary(self.words, self._chosen, "tables-summary")
        return self.words.say("tables-type-name", table=table)

    def _choose_to_delete(self) -> None:
        def ask(name: str) -> None:
            def delete(question: Screen) -> None:
                self._change(question, self._kept.delete(name), menu, "game-deleted", "")

            session.push(Question(session, "tables-delete", delete))

        session = self.session
        names = enumerate(self._own)
        rows = [Row(str(at), partial(self._label, name), partial(ask, name)) for at, name in names]
        session.push(menu := Menu(session, rows))

    def _change(
        self, asker: Screen, effect: Effect[None], closing: Screen, message: str, name: str
    ) -> None:
        """The list is read again, and opens on the table of this name."""

        async def change() -> OwnTables:
            await effect
            return await self._kept.own()

        def show(own: OwnTables) -> None:
            self._own = own.tables
            self.rows = self._lay_out()
            self.place = next((at for at, each in enumerate(self._own) if each == name), 0)
            self.session.say(message)
            self.session.close(closing)

        self.session.request(change(), show, owner=asker, irrevocable=True)
