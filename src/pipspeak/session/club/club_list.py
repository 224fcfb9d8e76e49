"""A menu whose rows follow the club while it is open."""

from pipspeak.protocol.club import ClubNews
from pipspeak.session.screens.menu import Menu


class ClubList(Menu):
    def take_news(self, news: ClubNews) -> None:
        """The row that the player is on stays theirs, unless it has gone."""

    def show_as_guest(self) -> None:
        """The sign-in has ended while this is on top."""
