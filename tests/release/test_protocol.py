"""Protocol 1 against frames that a release really sent, so that the two ends cannot drift."""

import asyncio

import pytest

from tests.release.conversations import command_line
from tests.release.program import FROZEN, RELEASES, TODAY, differences, frozen
from tests.release.wire import PATIENCE, stand_in, table_at, unknown_rules, vocabulary_of

RECORDED = {
    (release, path.stem): frozen(release, f"wire/{path.name}")
    for release in RELEASES
    for path in sorted((FROZEN / release / "wire").glob("*.json"))
}
OPENING_A_TABLE = [key for key, each in RECORDED.items() if each["steps"][0]["path"] == "new"]
VISITS = [key for key, each in RECORDED.items() if "keys" in each]
ENDING = {"final": True, "facts": {}, "text": "That was not the released frame."}
LISTENERS = [("lobby", "Bob"), ("match", "Eve"), ("absences", "Ann"), ("pauses", "Ann")]


@pytest.mark.parametrize(("release", "name"), OPENING_A_TABLE)
def test_the_server_answers_a_released_client_as_its_own_server_did(release, name, home):
    async def replay(origin):
        async with table_at(origin) as table:
            await table.replay(RECORDED[release, name]["steps"], vocabulary_of(release))

    with TODAY.serving(home) as server:
        asyncio.run(replay(server.origin))


@pytest.mark.parametrize(("release", "name"), VISITS)
def test_the_client_sends_a_released_server_what_its_own_client_did(release, name, home):
    visit, sent = RECORDED[release, name], []

    async def converse(socket, path):
        assert path == visit["steps"][0]["path"]
        async for message in socket:
            # A released server takes this order at any time, and does not answer it.
            if (frame := message.json())["type"] == "heard" and type(frame["at"]) is int:
                continue
            step = visit["steps"][min(len(sent), len(visit["steps"]) - 1)]
            sent.append(frame)
            if list(differences(step["send"], frame)):
                await socket.send_json({"type": "refused", "reason": "table-closed", **ENDING})
                return
            for answer in step["got"].get("client", ()):
                await socket.send_json(answer)

    async def run():
        async with stand_in(converse) as origin:
            command = command_line(visit["command"], origin)
            await asyncio.to_thread(TODAY.run, home, *command, keys=visit["keys"])

    asyncio.run(run())
    released = [step["send"] for step in visit["steps"]]
    assert list(differences(released[: len(sent)], sent)) == []
    assert len(sent) == len(released)
    assert unknown_rules(sent[0], vocabulary_of(release)) == []


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize(("name", "who"), LISTENERS)
def test_the_client_sits_through_all_that_a_released_server_tells(release, name, who, home):
    steps = RECORDED[release, name]["steps"]
    frames = [frame for step in steps for frame in step["got"].get(who, ())]
    last = {"type": "chat", "number": 2000, "who": 99, "name": "Zed", "text": "the last word"}

    async def converse(socket, _path):
        await socket.receive(PATIENCE)
        for frame in [*frames, {"type": "a-later-type"}, last]:
            await socket.send_json(frame | {"a_later_field": 1})
        async for _ in socket:
            pass

    def listen(origin):
        with TODAY.running(home, *command_line("join {origin}/{code}", origin)) as client:
            client.wait_for(last["text"])
            return client.finish()

    async def run():
        async with stand_in(converse) as origin:
            return await asyncio.to_thread(listen, origin)

    assert asyncio.run(run()) == 0
