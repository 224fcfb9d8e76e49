"""A key acts by its position, whatever the layout or Caps Lock."""

import unicodedata

LAM_ALEF = "لا"
"""On an Arabic layout, the key at b types these two letters."""

_LAYOUTS = (
    # Persian
    dict(zip("ضصثقفغعهخحشسیباتنمظطزرد", "qwertyuiopasdfhjklzxcvn", strict=True)),
    # Arabic, where it differs
    dict(zip("يئءؤى", "dzxcn", strict=True)),
    # Russian
    dict(zip("йцукенгшщзфываролдячсмт", "qwertyuiopasdfhjklzxcvn", strict=True)),
    {"و": ",", "б": ",", "ю": "."},
    {"؟": "?", "\u200c": "space", "\u00a0": "space", " ": "space"},
)
_BY_POSITION = {typed: key for layout in _LAYOUTS for typed, key in layout.items()}
# No command has these keys unless the player chooses. A settings file may name such a letter and
# its Latin key for two commands, so `fold_key` keeps them apart.
_SPARE_KEYS = {
    # Persian, in the standard layout and the older one of Windows
    **dict(zip("لذپجچکگ\u200d÷", "gbm[];'``", strict=True)),
    # Arabic, where it differs
    **dict(zip((LAM_ALEF, *"\ufefbةك"), "bbm;", strict=True)),
    # Russian
    **dict(zip("пиьхъжэё", "gbm[];'`", strict=True)),
}
# These are elsewhere on an Arabic layout, so they count only in a Persian game.
_PERSIAN_ONLY = {"ئ": "m"}


def fold_key(key: str) -> str:
    """The key at that position on a US keyboard."""
    if len(key) != 1:
        return key
    if key.isdecimal():
        return str(unicodedata.decimal(key))
    lower = key.lower()
    return _BY_POSITION.get(lower, lower)


def position_of(key: str, lang: str = "") -> str:
    """As `fold_key`, and for the spare keys too."""
    if lang == "fa" and key in _PERSIAN_ONLY:
        return _PERSIAN_ONLY[key]
    folded = fold_key(key)
    return _SPARE_KEYS.get(folded, folded)
