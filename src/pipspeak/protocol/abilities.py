"""What a client or a server can do beyond the first release of protocol 1."""

EVENING = "evening"
"""A table that changes between matches: its orders, its notices, and chat with keys."""
BEAT = "beat"
"""Heartbeats, whose answers say how far the client has heard."""
RECORD = "record"
"""Takes the record of a finished match."""

ABILITIES = frozenset({EVENING, BEAT, RECORD})
