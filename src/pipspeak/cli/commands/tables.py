"""`pipspeak tables` lists a server's open tables."""

import json

from pipspeak.cli.club_server import named_club
from pipspeak.cli.launch import Launch
from pipspeak.engine import PipspeakError
from pipspeak.narration import club_words
from pipspeak.net.wire.club import as_json
from pipspeak.protocol.club import ENDINGS, ListTables
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    client, words = named_club(launch, "tables"), launch.words
    try:
        listings = run_now(client.ask(ListTables()))
    except PipspeakError as error:
        # Anyone may read the list, and the sign-in has now been forgotten.
        if error.reason not in ENDINGS:
            raise
        listings = run_now(client.ask(ListTables()))
    links = {listing: f"{client.origin}/{listing.code}" for listing in listings.tables}
    if "json" in launch.flags:
        told = [
            as_json(each) | {"link": link, "game": each.rules.game} for each, link in links.items()
        ]
        print(json.dumps(told, ensure_ascii=False))
        return
    for listing, link in links.items():
        print(words.text("club-table-line", table=club_words.table(words, listing), link=link))
    if not links:
        print(words.text("club-no-tables"))
