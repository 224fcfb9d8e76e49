"""`pipspeak tables` lists a server's open tables."""

import asyncio
import json

from pipspeak.cli.club.membership import client_for
from pipspeak.cli.launch import Launch
from pipspeak.engine import PipspeakError
from pipspeak.narration import club_words
from pipspeak.net.wire.club import as_json
from pipspeak.protocol.club import ENDINGS, ListTables


def run(launch: Launch) -> None:
    client, words = client_for(launch, "tables"), launch.words
    try:
        listings = asyncio.run(client.ask(ListTables()))
    except PipspeakError as error:
        # Anyone may read the list, and the client has now forgotten its sign-in.
        if error.reason not in ENDINGS:
            raise
        listings = asyncio.run(client.ask(ListTables()))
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
