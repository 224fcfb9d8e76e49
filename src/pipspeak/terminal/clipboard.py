"""The system's clipboard. It can be slow, so call it beside the key loop."""


def copy(text: str) -> bool:
    import pyperclip

    try:
        pyperclip.copy(text)
        # Some clipboard tools fail without a word.
        return bool(pyperclip.paste().strip() == text)
    except (pyperclip.PyperclipException, OSError):
        return False
