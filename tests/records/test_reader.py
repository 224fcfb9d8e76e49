import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipspeak.narration.problems import explain
from pipspeak.narration.words import words_for
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import LARGEST_MEGABYTES, read_record
from tests.support.commands import EXAMPLES

CLEAN = (EXAMPLES / "play-1-5.jsonl").read_text()
LINES = CLEAN.splitlines()


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "game.jsonl"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return read_record(path)

    return read


def refusal(read, data):
    with pytest.raises(RecordError) as refused:
        read(data)
    return explain(words_for("en"), refused.value).text.partition("game.jsonl")[2]


def with_header(**changes):
    return "\n".join([json.dumps(json.loads(LINES[0]) | changes), *LINES[1:]])


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n" + CLEAN.replace("\n", " \n\t\n"),
        CLEAN.rstrip(),
        CLEAN.replace('"right"', '" Right "'),
        with_header(further="keys"),
    ],
)
def test_a_record_as_people_save_it_reads_as_the_clean_one(read, saved):
    record = read(saved)
    assert (record.match, record.cut_line) == (read(CLEAN).match, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_last_line_cut_anywhere_is_dropped(read, encoding):
    whole = ("\n".join(LINES[:-1]) + "\n").encode(encoding)
    data = CLEAN.rstrip().encode(encoding)
    for length in range(len(whole) + 1, len(data)):
        record = read(data[:length])
        assert (record.cut_line, record.text.encode(encoding)) == (len(LINES), whole)
    assert read(whole + b"\0" * 40).text.encode(encoding) == whole


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("nonsense", "it is not valid JSON"),
        ('{"seat": 0', "it is not valid JSON"),
        ("[" * 50_000, "it is not valid JSON"),
        ('{"seat": 1' + "0" * 5000 + "}", "it is not valid JSON"),
        (" " * 70_000, "it is over 65536 characters long"),
        ("[1]", "it is not a deal, a play, a draw, a pass or a resignation"),
        ('{"seat": 0, "draw": false}', "it is not a deal, a play, a draw, a pass or a resignation"),
        ('{"seat": 0, "seat": 0, "draw": true}', "it has the same key twice"),
        ('{"seat": true, "draw": true}', 'its "seat" is missing or of the wrong kind'),
        ('{"seat": 99, "draw": true}', "there is no seat 99"),
        ('{"seat": 0, "draw": true}', "it is the turn of seat 1, not seat 0"),
        ('{"seat": 0, "play": "9/x", "side": "left"}', "9/x is not a tile"),
        ('{"seat": 1, "play": "1/3"}', "the play needs a side"),
        ('{"seat": 0, "play": "1/3", "side": "up"}', "side must be left or right, not up"),
        (LINES[1], "the round is not over"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_line_is_refused_with_its_number_and_reason(read, line, why):
    assert refusal(read, f"{CLEAN}\n{line}\n").startswith(f", line {len(LINES) + 2}: {why};")


def test_a_deal_must_hold_the_whole_set(read):
    deal = json.loads(LINES[1])
    short = json.dumps(deal | {"pile": deal["pile"][1:]})
    assert "line 2: the deal lacks" in refusal(read, f"{LINES[0]}\n{short}\n")


def test_a_newer_version_is_refused_as_such(read):
    assert "newer record, version 4" in refusal(read, with_header(pipspeak=4, rules=7))


def test_an_unknown_rule_is_refused_rather_than_ignored(read):
    assert "line 1: spinner is not a rule" in refusal(read, with_header(rules={"spinner": True}))


def test_a_number_in_quotes_is_shown_in_its_quotes(read):
    assert 'limit must be 1 to 10000, not "50"' in refusal(read, with_header(rules={"limit": "50"}))


def test_bytes_that_are_not_text_are_refused_with_their_line(read):
    data = CLEAN.encode().replace(b"pile", b"p\xffle")
    assert "line 2: it is not UTF-8" in refusal(read, data)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate((LARGEST_MEGABYTES << 20) + 1)
    with pytest.raises(RecordError, match="record-too-large"):
        read_record(tmp_path / "huge")


def test_names_lose_their_control_characters_and_keep_persian_joiners(read):
    players = [{"name": "A\x1b[2J\x07\u202eb\nc"}, {"name": "علی\u200cرضا\ud800"}]
    names = [player.name for player in read(with_header(players=players)).header.players]
    assert names == ["A[2Jb c", "علی\u200cرضا"]


def survives(read, data):
    try:
        return read(data).match.round <= 1
    except RecordError as error:
        told = [explain(words_for(lang), error).text for lang in ("en", "fa")]
        return all("game.jsonl" in text and not set(text) & set("\n\x1b") for text in told)


@settings(max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.binary(max_size=6))
def test_no_damaged_bytes_cause_a_traceback(read, at, removed, added):
    assert survives(read, CLEAN.encode()[:at] + added + CLEAN.encode()[at + removed :])


KEYS = st.sampled_from(
    ["rules", "players", "name", "bot", "seed", "limit", "deal", "pile", "seat", "play", "side"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=300)
@given(st.integers(0, len(LINES) - 1), st.data(), VALUES)
def test_no_wrong_value_causes_a_traceback(read, at, data, value):
    line = json.loads(LINES[at])
    line[data.draw(st.sampled_from(list(line)))] = value
    assert survives(read, "\n".join([*LINES[:at], json.dumps(line), *LINES[at + 1 :]]))
