"""Ways to use a release's folders. What the release answered is frozen, and today must agree.

Each takes a program, the release whose folders it is given, and a home folder that is not yet made.
"""

import asyncio
import json
from contextlib import contextmanager

import aiohttp

from tests.release import club
from tests.release.conversations import hello
from tests.release.piped import ANY_TURN, HOME, TURN, games_made, games_under
from tests.release.program import FIRST, LINK, PATIENCE, QUIET, TODAY, figures, frozen, undated
from tests.release.stored import restore, served

PLAIN = "--lang en --verbosity full --no-board"
"""Over the frozen settings, so that the words can be followed."""
_OF_THE_PLAYER = ("home", "elsewhere", "finished-elsewhere")


@contextmanager
def at_the_menu(program, home):
    with program.running(home, *PLAIN.split(), *QUIET) as ear:
        # For piped keys, a release may stand on another row than the one that it first says.
        ear.row()
        ear.press(HOME)
        yield ear
        assert ear.finish() == 0


def _at_home(release, home, origin=None):
    restore(release, home.parent, _OF_THE_PLAYER, origin)


def _json(program, home, *command):
    return json.loads(program.run(home, *command))


def _records(release):
    names = frozen(release, "files.json")
    return [name for name in names if name.startswith(_OF_THE_PLAYER) and name.endswith(".jsonl")]


def each_record_replays_to_its_final_state(program, release, home):
    _at_home(release, home)
    return {name: _json(program, home, "replay", name, "--json") for name in _records(release)}


def play_goes_on_from_each_unfinished_record(program, release, home):
    _at_home(release, home)
    states = frozen(release, "answers.json")[each_record_replays_to_its_final_state.__name__]
    names = [name for name in states if not states[name]["winners"] and "/tables/" not in name]
    return games_made(program, home, [(f"resume {name}", ANY_TURN * 3) for name in names])


def resume_takes_up_the_latest_game(program, release, home):
    _at_home(release, home)
    return games_made(program, home, [("resume", TURN * 5)])


def a_hosted_table_opens_again(program, release, home):
    _at_home(release, home)
    return games_made(program, home, [("host --resume --port 0", TURN * 5)])


def tokens_return_their_seats(program, release, home):
    """The master and a guest each go back to a served table, and play on."""
    joined = frozen(release, "facts.json")["joined"]
    with served(program, release, home.parent) as origin:
        restore(release, home.parent, "home/tokens", origin)
        for command in (f"host --server {origin} --resume", f"join {origin}/{joined} --name Omid"):
            program.run(home, *command.split(), *QUIET, keys=TURN * 3)
    return games_under(home.parent)


def a_new_game_starts_from_the_last_table(program, release, home):
    _at_home(release, home)
    with at_the_menu(program, home) as ear:
        # An older release has every rule in the one form.
        ear.choose("New game", *["More rules"] * (program == TODAY), "Seed")
        ear.press("30\r")
        if program == TODAY:
            ear.row()
            ear.press("q")
        ear.choose("Start")
        ear.press(TURN * 5)
    return games_under(home.parent)


def a_simulation_gives_the_same_wins(program, _release, home):
    simulate = "simulate --bots easy,easy --matches 4 --seed 1 --limit 30 --json"
    return _json(program, home, *simulate.split())


def statistics_are_the_same(program, release, home):
    _at_home(release, home)
    return _json(program, home, "stats", "--json")


def my_games_and_continue_list_every_game(program, release, home):
    _at_home(release, home)
    lists = {}
    for name in ("My games", "Continue"):
        with at_the_menu(program, home) as ear:
            ear.choose(name)
            lists[name] = sorted(figures(undated(row)) for row in ear.rows())
    return lists


def continue_takes_up_a_game_saved_elsewhere(program, release, home):
    _at_home(release, home)
    with at_the_menu(program, home) as ear:
        ear.choose("Continue", "Against the easy bot, round")
        ear.press(TURN * 5)
    return games_under(home.parent)


def practice_deals_the_first_mistake_that_is_not_solved(program, release, home):
    _at_home(release, home)
    with at_the_menu(program, home) as ear:
        ear.choose("Practice")
        ear.hear("From a game of yours")
        return figures(ear.hear(r".*Hand: .*"))


def a_shared_table_starts_from_the_last_one_and_its_server(program, release, home):
    with served(program, release, home.parent) as origin:
        _at_home(release, home, origin)
        with at_the_menu(program, home) as ear:
            ear.choose("Play with friends", "Open a table")
            table, _ = ear.row()
            ear.press("\r")
            access, _ = ear.row()
    # Today's row goes on to name the rules.
    seats = figures(table).split()[0]
    return {"seats": seats, "easy": "easy" in table, "server": origin[7:] in access}


def a_hosted_table_keeps_its_chat(program, release, home):
    async def watch(link):
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{link}/ws") as socket:
            await socket.send_json(hello("Eve", token=frozen(release, "facts.json")["hosted"]))
            return await socket.receive_json(timeout=PATIENCE)

    _at_home(release, home)
    with program.running(home, "host", "--resume", "--port", "0", *QUIET) as host:
        welcome = asyncio.run(watch(host.wait_for(LINK)))
    return [[line["name"], line["text"]] for line in welcome["known_chat"] + welcome["chat"]]


def a_sign_in_still_reaches_its_friends_ratings_and_matches(program, release, home):
    with served(program, release, home.parent) as origin:
        _at_home(release, home, origin)
        data = _json(program, home, "account", "export")
        with at_the_menu(program, home) as ear:
            ear.choose("Club")
            ear.hear("as Sam")
    return {
        # Their dates move with the calendar.
        "data": data | {"sign_ins": len(data["sign_ins"])},
        "statistics after a visit": _json(program, home, "stats", "--json"),
    }


def a_club_keeps_its_accounts_passwords_and_recovery_codes(program, release, home):
    code = frozen(release, "facts.json")["recovery"]
    with served(program, release, home.parent) as origin:
        _at_home(release, home, origin)
        sam, other = ("--server", origin, "--name", "Sam"), home.with_name("other")
        program.run(other, "account", "login", *sam, keys=f"{club.PASSWORD}\n")
        program.run(home, "account", "recover", *sam, keys=f"{code}\nbattery staple\n")
        return {
            "accounts": _json(program, home.with_name("server"), "club", "list", "--json"),
            "on a new device": _json(program, other, "stats", "--json"),
            "after signing in again": _json(program, home, "stats", "--json"),
        }


def a_rated_match_is_finished_and_counts_for_its_entrants(program, release, home):
    facts = frozen(release, "facts.json")
    with served(program, release, home.parent) as origin:
        asyncio.run(club.play(origin, facts["accounts"], facts["rated"]))
        return club.ratings_after(origin, facts["accounts"][0], 3)


_OF_ANY_RELEASE = (
    each_record_replays_to_its_final_state,
    play_goes_on_from_each_unfinished_record,
    resume_takes_up_the_latest_game,
    a_hosted_table_opens_again,
    tokens_return_their_seats,
    a_new_game_starts_from_the_last_table,
    a_simulation_gives_the_same_wins,
)
NEWER_THAN_THE_FIRST = (
    statistics_are_the_same,
    my_games_and_continue_list_every_game,
    continue_takes_up_a_game_saved_elsewhere,
)
"""The first release had no such lists, so the second answers for its folders."""
_OF_LATER_FOLDERS = (
    practice_deals_the_first_mistake_that_is_not_solved,
    a_shared_table_starts_from_the_last_one_and_its_server,
    a_hosted_table_keeps_its_chat,
    a_sign_in_still_reaches_its_friends_ratings_and_matches,
    a_club_keeps_its_accounts_passwords_and_recovery_codes,
    a_rated_match_is_finished_and_counts_for_its_entrants,
)


def questions_for(release):
    return (*_OF_ANY_RELEASE, *NEWER_THAN_THE_FIRST, *_OF_LATER_FOLDERS * (release != FIRST))
