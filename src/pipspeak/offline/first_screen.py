"""The site's HTML. It is the page's own, with what is said while the game's files arrive."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

from pipspeak.narration.words import ENGLISH, languages
from pipspeak.page.html import fill_page, own_words
from pipspeak.page.words import site_words
from pipspeak.protocol.fields import Json

SCRIPTS = Path(__file__).parent / "static"
_SAID = ("starting", "needs-browser", "download-stopped", "file-failed")
_PERCENTS = (25, 50, 75)


def render_site(site: Json) -> str:
    """`site` has the folders "game", "python" and "sounds", and each file's name, size and hash."""
    megabytes = round(sum(size for _, size, _ in site["files"]) / 1e6)
    script = (SCRIPTS / "first-screen.js").read_text("utf-8")
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{digest}';"
        " base-uri 'none'; form-action 'none'"
    )
    facts = json.dumps(site | {"words": {lang: _words(lang) for lang in languages()}})
    greetings = "".join(_greeting(lang, megabytes) for lang in languages())
    markup = {
        "head": f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        "wait": f'<div id="wait">{greetings}<p id="progress" aria-live="polite"></p></div>',
        "foot": f'<div id="site" data-site="{escape(facts)}"></div><script>{script}</script>',
    }
    game, texts = site["game"], {"door": "front", "problem": ""}
    return fill_page(site_words(ENGLISH), game, f"{game}/manifest-{ENGLISH}.json", texts, markup)


def _words(lang: str) -> Json:
    words = site_words(lang)
    progress = {percent: words.text("site-progress", percent=percent) for percent in _PERCENTS}
    said = {name: words.text(f"site-{name}") for name in _SAID}
    return {"page": own_words(words), "progress": progress, **said}


def _greeting(lang: str, megabytes: int) -> str:
    """A static host cannot choose a language, so each is there until the script has chosen."""
    words = site_words(lang)
    marks = f'lang="{lang}" dir="{words.locale.text_direction}"'
    size, needs = (
        escape(words.text("site-first-visit", count=megabytes)),
        words.text("page-needs-script"),
    )
    no_script = f'<noscript><p class="problem" {marks}>{escape(needs)}</p></noscript>'
    return f'<p class="greeting" tabindex="-1" {marks}>{size}</p>{no_script * (lang != ENGLISH)}'
