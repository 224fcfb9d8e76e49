"""An evening by menu keys alone, in real terminals, from empty home folders."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.support.net_server import LINK
from tests.support.pty_game import QUIET, PtyGame, needs_pty, play_to_the_end

HOME = "\x1b[H"
PLACE = r", (item )?\d+ of \d+"


class Friend(PtyGame):
    def __init__(self, home):
        super().__init__(*QUIET, "--pace", 0, env={"PIPSPEAK_HOME": str(home)})

    def choose(self, *labels):
        """Goes down the menu by ear."""
        for label in labels:
            self.send(HOME)
            for _ in range(30):
                self.expect(rf"\n[^\n]*{PLACE}")
                if self.child.after[1:].startswith(label):
                    break
                self.send("j")
            else:
                raise AssertionError(f"No row is {label}: {self.lines[-30:]}")
            self.send("\r")
            if label is not labels[-1]:
                self.expect(PLACE)

    def set(self, label, number):
        self.choose("More rules")
        self.expect(PLACE)
        self.choose(label)
        self.expect("then Enter")
        self.press(f"{number}\r", rf"{label}: {number}{PLACE}")
        self.press("q", f"More rules{PLACE}")

    def arrive(self, name, row):
        self.expect("For English")
        self.press("1", r"Tutorial, \d+ of \d+")
        self.choose("Play with friends", row)
        self.expect("Type your name")
        self.send(f"{name}\r")

    def join(self, name, link):
        self.arrive(name, "Join by link")
        self.expect("paste the link")
        self.paste(link)
        self.press("\r", f"Seated as {name}")


def play(host, *guests):
    host.press("t\r", "Round 1")
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(play_to_the_end, (host, *guests)))
    for player in (host, *guests):
        player.expect("Wins: ")


@needs_pty
def test_friends_play_change_the_table_play_again_and_review_the_first_match(tmp_path):
    with ExitStack() as stack:
        hal, sam, ali = (stack.enter_context(Friend(tmp_path / name)) for name in "hsa")
        hal.arrive("Hal", "Open a table")
        hal.expect(r"Open: 2 seats.*of \d+")
        hal.set("Score limit", 1)
        hal.set("Seed", 1)
        hal.choose("Open:", "Only this computer")
        hal.expect(LINK)
        link = hal.child.after
        sam.join("Sam", link)
        hal.expect("Sam joins")
        play(hal, sam)

        hal.press(".", r"Change rules, seats and bots, \d+ of \d+")
        hal.press("\r", r"Apply.*of \d+")
        hal.choose("Players")
        hal.press("3\r", f"Apply: 3 seats.*{PLACE}")
        hal.set("Tiles each", 3)
        hal.choose("Apply")
        sam.expect(r"3 seats\.\s+Rules: hands of 3\.")
        ali.join("Ali", link)
        hal.expect("Ali joins")
        play(hal, sam, ali)

        ali.press("q", "Leave the table")
        ali.press("q", r"Play with friends, \d+ of \d+")
        for player, rival, gone in ((sam, "Hal", "Ali"), (hal, "Sam", "Sam")):
            player.expect(f"{gone} leaves")
            if rival == "Hal":
                player.press("q", "Leave the table")
            player.press("q", r"Play with friends, \d+ of \d+")
            player.choose("My games")
            player.expect(r" 1 of 2")
            player.press("j", rf"(Won against|Lost to) {rival}, 1 round.* 2 of 2")
            player.press("\r", r", 1 of \d+")
            player.choose("Review")
            player.expect(r"Reviewing \d+ moves[\s\S]*(You chose|No move clearly cost)")
