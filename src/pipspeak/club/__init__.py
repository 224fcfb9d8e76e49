"""A club's database. It needs the extra `server`, and every call to it may block."""
