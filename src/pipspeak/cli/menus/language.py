"""The first question, asked in every language."""

from pipspeak.cli.app import App
from pipspeak.controls.layouts import fold_key
from pipspeak.controls.menu import BROWSING, Item, Menu
from pipspeak.narration.words import languages, words_for


def ask_language(app: App) -> bool:
    """False if the player left instead."""
    spoken = [words_for(lang) for lang in languages()]
    question = [words.say("language-ask", number=at) for at, words in enumerate(spoken, 1)]
    numbers = [str(number) for number in range(1, len(spoken) + 1)]
    menu = Menu(app.preferences, lambda: [Item(w.phrase("language-name"), words=w) for w in spoken])
    app.console.tell(*question)
    while True:
        key = app.console.key()
        command = app.preferences.keymap.command(key)
        if command == "leave":
            return False
        if command == "language":
            app.answer(menu.press(key))
            return True
        if command == "play" or fold_key(key) in numbers:
            place = menu.place if command == "play" else numbers.index(fold_key(key))
            app.console.preface(*app.change("lang", spoken[place].lang))
            return True
        if command == "hush" or command in BROWSING - {"again"}:
            app.answer(menu.press(key))
        else:
            app.console.tell(*question)
