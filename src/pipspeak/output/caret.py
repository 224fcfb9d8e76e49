"""The keys after which the console's caret must move, for a screen reader that waits for it.

After these keys NVDA holds all speech until the caret moves, or for up to 300 ms. So the caret
rests on an empty line, and steps between its first two columns. No text changes, since NVDA
would then spell every letter typed since the last Enter.
"""

CARET_KEYS = frozenset(
    {"up", "down", "left", "right", "home", "end", "pageup", "pagedown", "delete", "backspace"}
    | {"ctrl+left", "ctrl+right", "ctrl+backspace", "ctrl+delete"}
    | {"unknown"}  # As Ctrl with Up, Down, Home or End arrives.
)
