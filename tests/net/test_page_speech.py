"""The page is never silent: the live regions, a stand-in for its voice, and its sound."""

from pathlib import Path

from tests.net.test_page import lead
from tests.net.test_page_alone import table
from tests.support.net_browser import needs_chromium

pytestmark = needs_chromium

VOICE = (Path(__file__).parents[1] / "support" / "browser_voice.js").read_text("utf-8")
WITH_VOICE = {"settings": {"output": "voice", "name": "Sam"}}


def uttered(tab, pattern):
    """Waits for it, and gives all that the voice has said since this was last asked."""
    said = "(p) => uttered.some(([text]) => new RegExp(p).test(text)) && uttered.splice(0)"
    return [tuple(each) for each in tab.page.wait_for_function(said, arg=pattern).json_value()]


def say(master, text):
    master.press("/", *text, "enter")


def test_what_was_missed_while_the_page_was_not_in_front_is_told_on_return(seated):
    master, tab = seated()
    lead(master, tab)
    tab.hear("You lead")
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    tab.page.evaluate(hide, True)
    say(master, "still there?")
    master.move()
    tab.hear("Your turn")
    told = tab.answer(lambda: tab.page.evaluate(hide, False))
    assert told.startswith("Meanwhile: Mo says: still there? Mo ")
    assert told.endswith("Your turn.")

    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.answer(lambda: say(master, "hello"))
    assert tab.answer(lambda: tab.page.evaluate("dispatchEvent(new Event('focus'))")) == (
        "Meanwhile: Mo says: hello"
    )
    # A page that gets presses is in front, whatever the browser says.
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.press("c")
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    assert tab.press("t") == "Your turn."


def test_the_voice_says_each_part_in_its_language_and_returns_with_what_it_missed(served, visit):
    master = served.open("علی")
    tab = visit(f"{served.origin}/{master.code}", kept=WITH_VOICE, script=VOICE)
    tab.control("sheet:page-join").click()
    uttered(tab, "Seated as Sam")
    say(master, "سلام دوست 12 تا ok")
    assert uttered(tab, "^ok")[-6:] == [
        *(("علی", "fa-IR"), ("says:", "en-US"), ("سلام دوست", "fa-IR")),
        *(("12", "en-US"), ("تا", "fa-IR"), ("ok", "en-US")),
    ]
    assert tab.spoken == []

    tab.page.evaluate("stand.fault = 'synthesis-failed'")
    for line in ("one", "two"):
        say(master, line)
        tab.hear(f"says: {line}")
    tab.page.evaluate("stand.fault = null")
    assert [text for text, _ in uttered(tab, "two")] == ["علی", "says: one", "علی", "says: two"]

    tab.page.evaluate("stand.offer([])")
    say(master, "late")
    tab.hear("says: late")
    tab.page.evaluate("stand.offer(['en-GB', 'fa-IR'])")
    assert uttered(tab, "late") == [("علی", "fa-IR"), ("says: late", "en-GB")]

    tab.page.keyboard.press("F2")
    tab.page.wait_for_selector("html[lang=fa]")
    say(master, "Sam 7")
    assert uttered(tab, "^7")[-2:] == [("Sam", "en-GB"), ("7", "fa-IR")]

    tab.page.keyboard.press("F2")
    tab.page.wait_for_selector("html[lang=en]")
    tab.page.evaluate("stand.offer(['en-GB'])")
    assert tab.press("F2").startswith("فارسی")
    uttered(tab, "no voice for that language")


def test_a_bot_waits_for_the_voice_itself_and_a_reload_loses_no_words(served, visit):
    kept = table(7, pace=0.01) | {"settings": {"pace": 0.01, "output": "voice"}}
    served.server.pages.tabs._runtime = served.server.pages.tabs._runtime._replace(
        seconds_to_hear=lambda *_: 60
    )
    tab = visit(served.origin, kept=kept, script=VOICE + "stand.holds = true;")
    tab.control("sheet:page-play-now").click()
    assert "Ava leads" not in str(uttered(tab, "Your hand"))
    tab.page.evaluate("stand.holds = false, stand.finish()")
    uttered(tab, "Your turn")

    tab.page.reload()
    tab.control("moves:1/6").wait_for()
    tab.page.keyboard.press("c")
    assert [text for text, _ in uttered(tab, "^6 6")][-2:] == ["Your turn.", "6 6"]


def test_sound_is_not_taken_while_it_is_off_and_comes_back_by_itself(seated):
    master, tab = seated(kept={"settings": {"sound": False}}, script=VOICE)

    def state():
        return tab.page.evaluate("[navigator.audioSession.type, contexts.at(-1)?.state]")

    def chat_is_heard_after(trouble):
        tab.page.evaluate(f"async () => {{ await {trouble}; pans.length = 0; }}")
        say(master, "hi")
        tab.page.wait_for_function("() => pans.length")

    tab.press("c")
    assert state() == ["auto", None]
    tab.use("table:settings")
    tab.page.route("**/chat.wav", lambda route: route.abort(), times=1)
    tab.settled(tab.control("sheet:sound").check)
    tab.page.wait_for_function("() => pans.length || contexts[0]?.state === 'running'")
    assert state()[0] == "playback"
    chat_is_heard_after("contexts.at(-1).suspend()")
    chat_is_heard_after("contexts.at(-1).close()")
    tab.settled(tab.control("sheet:sound").uncheck)
    assert state()[0] == "auto"
