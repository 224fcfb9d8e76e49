"""Protocol 1 against frames that a release really sent, so that the two ends cannot drift."""

import asyncio
from ast import literal_eval

import pytest

from tests.release.conversations import command_line
from tests.release.program import FROZEN, PEERS, TODAY, differences, frozen
from tests.release.wire import PATIENCE, stand_in, table_at, unknown_rules, unworded, vocabulary_of

RECORDED = {
    (release, path.stem): frozen(release, f"wire/{path.name}")
    for release in PEERS
    for path in sorted((FROZEN / release / "wire").glob("*.json"))
}
OPENING_A_TABLE = [key for key, each in RECORDED.items() if each["steps"][0]["path"] == "new"]
VISITS = [key for key, each in RECORDED.items() if "keys" in each]
ENDING = {"final": True, "facts": {}, "text": "That was not the released frame."}
LISTENERS = [
    ("lobby", "Bob"),
    ("match", "Eve"),
    ("absences", "Ann"),
    ("pauses", "Ann"),
    ("evening", "Bob"),
    ("fives", "Bob"),
    ("train", "Bob"),
]


def with_usual_rules(frame, release):
    """A rule that is left out has its default, but for those that a server fits to the seats."""
    if opening := frame.get("open"):
        rules = frozen(release, "surface.json")["library"]["pipspeak.engine.Rules"]["parameters"]
        usual = {name: literal_eval(default) for name, _, default in rules}
        del usual["set"], usual["copies"], usual["hand"]
        opening["rules"] = usual | opening["rules"]
    return frame


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with TODAY.serving(tmp_path_factory.mktemp("server") / "home") as running:
        yield running


@pytest.mark.parametrize(("release", "name"), OPENING_A_TABLE)
def test_the_server_answers_a_released_client_as_its_own_server_did(release, name, server):
    async def replay(origin):
        async with table_at(origin) as table:
            await table.replay(RECORDED[release, name]["steps"], vocabulary_of(release))

    asyncio.run(replay(server.origin))


@pytest.mark.parametrize(("release", "name"), VISITS)
def test_the_client_sends_a_released_server_what_its_own_client_did(release, name, home):
    visit, sent = RECORDED[release, name], []

    async def converse(socket, path):
        assert path == visit["steps"][0]["path"]
        async for message in socket:
            # A released server takes these at any time, and does not answer them.
            frame = message.json()
            if frame["type"] == "beat" or (frame["type"] == "heard" and type(frame["at"]) is int):
                continue
            step = visit["steps"][min(len(sent), len(visit["steps"]) - 1)]
            sent.append(with_usual_rules(unworded(frame), release))
            if list(differences(unworded(step["send"]), sent[-1])):
                await socket.send_json({"type": "refused", "reason": "table-closed", **ENDING})
                return
            for answer in step["got"].get("client", ()):
                # A line of chat is echoed with the key that its writer gave it.
                echo = {"key": frame["key"]} if answer.get("key") else {}
                await socket.send_json(answer | echo)

    async def run():
        async with stand_in(converse) as origin:
            command = command_line(visit["command"], origin)
            command = ("-m", "pipspeak", *command)
            return await asyncio.to_thread(TODAY.attempt, home, *command, keys=visit["keys"])

    done = asyncio.run(run())
    released = [unworded(step["send"]) for step in visit["steps"]]
    assert list(differences(released[: len(sent)], sent)) == []
    assert len(sent) == len(released)
    assert done.returncode == 0
    assert unknown_rules(sent[0], vocabulary_of(release)) == []


@pytest.mark.parametrize("release", PEERS)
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
