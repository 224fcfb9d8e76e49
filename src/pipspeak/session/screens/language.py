"""The first question, asked in every language."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.narration.message import Message
from pipspeak.narration.words import languages, words_for
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Session


def language_rows(choose: Callable[[str], None]) -> list[Row]:
    """Each language in its own words and voice."""
    return [
        Row(
            words.lang,
            partial(words.phrase, "language-name"),
            partial(choose, words.lang),
            words=words,
        )
        for words in map(words_for, languages())
    ]


class LanguageQuestion(Menu):
    claims = Menu.claims | {"language", "again"}

    def __init__(self, session: Session, then: Callable[[], None]) -> None:
        super().__init__(session, language_rows(self._answer))
        self._then = then

    def open(self) -> None:
        self.session.recount(_question)

    def handle(self, command: Command) -> bool:
        if command.name == "language":
            self.session.everywhere("language")
            self.session.close(self, self._then)
        elif command.name == "number" and 0 < int(command.argument) <= len(self.rows):
            self.rows[int(command.argument) - 1].act()
        elif command.name in ("play", "leave"):
            super().handle(command)
        elif not self.browse(command):
            self.open()
        return True

    def _answer(self, lang: str) -> None:
        self.session.adjuster.change("lang", lang)
        self.session.close(self, self._then)


def _question() -> list[Message]:
    return [
        words_for(lang).say("language-ask", number=at) for at, lang in enumerate(languages(), 1)
    ]
