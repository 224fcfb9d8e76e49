"""Asks which idea to practise."""

from collections.abc import Callable, Sequence
from functools import partial

from pipspeak.bots.ideas import Idea
from pipspeak.controls.hints import name_idea
from pipspeak.narration.games.wording import capital
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Session


class IdeaMenu(Menu):
    title = "practice-ideas"

    def __init__(
        self,
        session: Session,
        ideas: Sequence[Idea],
        current: Idea | None,
        on_choice: Callable[[Idea | None], None],
    ) -> None:
        rows = [
            Row(f"idea-{idea or 'any'}", partial(self._label, idea), partial(self._choose, idea))
            for idea in (None, *ideas)
        ]
        super().__init__(session, rows)
        self.go_to_row(f"idea-{current}" if current in ideas else "idea-any")
        self._on_choice = on_choice

    def _label(self, idea: Idea | None) -> str:
        words = self.words
        return capital(name_idea(words, idea)) if idea else words.phrase("practice-any-idea")

    def _choose(self, idea: Idea | None) -> None:
        self.session.dismiss(self)
        self.session.recount(lambda: [self.words.say("sentence", clause=self._label(idea))])
        self._on_choice(idea)
