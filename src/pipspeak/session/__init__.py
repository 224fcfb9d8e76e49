"""One player: a stack of screens, with no I/O. The terminal and the page both drive it."""
