"""A key acts by its position, whatever the layout or Caps Lock."""

import unicodedata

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


def fold_key(key: str) -> str:
    """The key at that position on a US keyboard."""
    if len(key) != 1:
        return key
    if key.isdecimal():
        return str(unicodedata.decimal(key))
    lower = key.lower()
    return _BY_POSITION.get(lower, lower)
