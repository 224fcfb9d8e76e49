"""One player's selection, side choice, history and menus. Keys in; moves and messages out."""
