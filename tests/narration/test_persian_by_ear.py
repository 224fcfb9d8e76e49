"""How eSpeak NG reads the Persian catalogue. The right readings are model-judged.

Phonemes are eSpeak's own, without stress or length: A is the long a, S is sh, and x is kh.
"""

import re
import subprocess

import pytest

from pipspeak.narration.words import LOCALES, halves, words_for
from pipspeak.protocol.setup import BOT_NAMES
from tests.support.speech_waiting import require

LETTER = "\u0621-\u065f\u067e-\u06d3\u200c"
REST = f"[{LETTER}]*"
KASRA = "\u0650"
BETWEEN = "زززز"
PERSIAN = words_for("fa")
FACTS = {
    "name": "آوا",
    "names": "آوا",
    "side": "right",
    "tile": halves((3, 5)),
    "ends": halves((3, 5)),
    "numbers": 3,
    "number": 3,
    "count": 1,
    "round": 2,
    "total": 20,
    "train": "مکزیکی",
    "hour": 14,
    "minute": 5,
}
READINGS = {
    "count-drew": "AvA saRe se az bAnk baRdASt",
    "none-bears": "xAle se nadARid",
    "reason-covered-double": "dZoft RA Rad mikonid",
    "played": "AvA se pandZ gozASt RAst",
    "played-you": "gozAStid RAst",
    "played-plain": "gozASt RAst",
    "played-plain-you": "gozAStid RAst",
    "held-penalty": "emtijAze manfi",
    "job-left": "saRe tSap",
    "field-limit": "saq1fe emtijAz",
    "job-help": "fehReste kelidhA",
    "how-draw": "mohRei naxoRad",
    "drew-no-fit": "AvA az bAnk baRdASt dZuR nabud",
    "fits-neither": "dZuR nist",
    "fits-left": "be tSap mixoRad",
    "train-again": "bAz ham nobate SomA",
    "train-marked": "neSAndAR Sod",
    "stays-you": "dZam?e SomA hamAn",
    "turn-no-fit": "nobate SomA mohReje dZuR nadARid",
    "unused-key": "in kelid kARi nadARad",
    "how-aim": "sa?j mikonad",
    "dealt": "RAnde do daste SomA",
    "won-you": "baRande Sodid",
    "next-when-out": "Senidane edAme",
    "job-play": "gozAStane mohRe",
    "power-bot": "sepoRdane dZAje AvA",
    "key-space": "espejs",
    "mark-slash": "eslaS",
    "game-replay": "bAzpaxS",
    "page-unreachable": "seRveR",
    "doctor-language-works": "mixAnad",
    "time-of-day": "sA?ate tSAhARdah va pandZ daq1iq1e",
}
BOTS = """AvA kiAn helen omid bAbak SiRin faRhAd nilu Rostam golnAz sohejl mehdi lAle jusef sepehR
    huSang kuRoS"""
OLDER_BOTS = """nora:nuRA ivan:iRadZ mina:minA theo:tejmuR sara:sARA yuki:jAsaman hugo:hoRmoz
    roya:RojA emil:esmA?il dina:dinA reza:RezA paul:paRviz"""

# Each is a pattern for whole words, and what to write instead.
MISREAD = {
    f"سرور{REST}": "سِروِر",
    "شدید": "شُدید",
    "دور": "راند",
    "جای": "جایِ",
    "اسلش": "اِسلَش",
    "بازپخش": "بازْپَخش",
    "پیدایش": "پِیدایَش",
    "رویش": "روی آن",
    "دست‌کم": "دستِ‌کم",
    "ن?می‌خورد|بخورد|مهره‌ای نخورد": "خورَد",
    "ن?می‌خواند": "خوانَد",
    "ن?می‌ماند": "مانَد",
    "ن?می‌برد": "بَرَد",
    "ن?می‌آورد": "آورَد",
}
AMBIGUOUS = {
    "(چپ|راست) گذاشت(ید)?": "گذاشت، راست",
    "نیاورد|(بانک|مهره) (ن?می‌)?ب?کش(ید(ند|ن)?|د)": "برداشتن, the one verb for drawing",
    "نشان(ِ \\S+)?( را)? (برداشته|برمی‌دارد)": "پاک شدن, since برداشتن is drawing",
    r"سرِ? \{ \$numbers? \} مهره": "سرِ 3 از بانک برداشت",
    "جفت رد می‌شود": "جفت را رد می‌کنید",
    "با فاصله": "با اِسپِیس",
}
LOST_EZAFE = dict.fromkeys(
    [
        r"(بدون|مثل|تعداد|در برابر|منتظر(?= شما| \{))(?= )",
        r"(راند|صندلی|سطر|تیم|جفت|خال)(?= \{ \$(round|seat|line|numbers?) )",
        "(سر|سمت|جهت) (چپ|راست|خط)",
        "(نوبت|دست|تیم|یار|قطار|نام) شما",
        "امتیاز منفی|سقف امتیاز|فهرست کلیدها|بازی (تازه|دوباره|ناتمام)|راند بعد|جفت صفر",
    ],
    "a kasra",
)
NOT_THE_GAMES_WORD = {
    f"پیوند{REST}": "لینک",
    f"نشانی{REST}": "آدرس",
    f"رایانه{REST}": "کامپیوتر",
    "گامِ?": "مرحله",
    "پیروزی": "بُرد",
    "بی‌کاربرد": "کاری ندارد",
    "می‌کوشد": "سعی می‌کند",
    "افزودنِ?|بیفزایید": "اضافه کردن",
    f"گفت‌وگو{REST}": "گفتگو",
    "این‌جا": "اینجا",
    f"{REST}(هٔ|[يك]){REST}": "ه‌ی, and the Persian ی and ک",
}


def phonemes(texts):
    """One process reads them all. It starts a line at each clause, so a mark parts the texts."""
    require("espeak-ng")
    read = subprocess.run(
        ["espeak-ng", "-v", "fa", "-q", "-x"],
        input="".join(f"{BETWEEN}\n{text}\n" for text in texts),
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    mark, rest = re.sub("[',:_]", "", read).split("\n", 1)
    return [" ".join(reading.split()) for reading in rest.split(mark)]


def lines():
    for path in sorted((LOCALES / "fa").glob("*.ftl")):
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            if not line.startswith("#"):
                yield f"{path.name}:{number}", line


def test_messages_are_read_as_they_are_meant():
    read = phonemes(PERSIAN.say(message, **FACTS).speech for message in READINGS)
    assert {
        message: heard
        for (message, meant), heard in zip(READINGS.items(), read, strict=True)
        if f" {meant} " not in f" {heard} "
    } == {}


def test_marking_an_ezafe_changes_no_other_sound_of_its_word():
    """A marked word is not in eSpeak's dictionary, so it may need its other vowels too."""
    words = {word for _, line in lines() for word in re.findall(f"[{LETTER}]+", line)}
    marked = sorted(word for word in words if word.endswith(KASRA))
    assert len(marked) > 100
    both = zip(marked, phonemes(marked), phonemes(word[:-1] for word in marked), strict=True)
    assert {word: heard for word, heard, bare in both if heard != f"{bare}e"} == {}


@pytest.mark.parametrize(
    "faults",
    [MISREAD, AMBIGUOUS, LOST_EZAFE, NOT_THE_GAMES_WORD],
    ids=["misread", "ambiguous", "ezafe", "glossary"],
)
def test_no_message_has_a_spelling_that_is_known_to_go_wrong(faults):
    assert [
        f"{place}: {found[0]}: use {instead}"
        for place, line in lines()
        for fault, instead in faults.items()
        if (found := re.search(f"(?<![{LETTER}])(?:{fault})(?![{LETTER}])", line))
    ] == []


@pytest.mark.parametrize(
    ("message", "counted"),
    [
        ("count-bearing", "count"),
        ("count-before-lead", "count"),
        ("counts", "pile"),
        ("hand", "pips"),
        ("stats-wins", "wins"),
        ("stats-rate", "mistakes"),
        ("practice-end", "solved"),
        ("reason-dying-double", "count"),
        ("reason-pips-off-run", "points"),
        ("club-place", "wins"),
        ("club-own-place", "wins"),
        ("club-ladder", "players"),
        ("club-unplaced", "players"),
        ("club-account-count", "count"),
        ("transfer-exported", "count"),
        ("transfer-downloading", "count"),
    ],
)
def test_none_of_a_thing_is_a_word_and_not_0(message, counted):
    assert not re.search(r"\b0\b", PERSIAN.text(message, **FACTS | {counted: 0}))
    assert re.search(r"\b7\b", PERSIAN.text(message, **FACTS | {counted: 7}))


def bot_readings(names):
    return phonemes(PERSIAN.text(f"bot-{name.lower()}") for name in names)


def test_the_bots_names_are_read_rightly():
    older = dict(pair.split(":") for pair in OLDER_BOTS.split())
    assert bot_readings([*BOT_NAMES, *older]) == [*BOTS.split(), *older.values()]


def test_no_two_bots_names_rhyme():
    rhymes = [re.search("[aeiouA][^aeiouA]*$", name)[0] for name in bot_readings(BOT_NAMES)]
    assert [rhyme for rhyme in rhymes if rhymes.count(rhyme) > 1] == []
