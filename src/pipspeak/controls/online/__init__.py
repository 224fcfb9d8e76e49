"""One person at a shared table, in a terminal or a browser alike. No I/O."""
