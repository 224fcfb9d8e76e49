"""A server's club. Only `port` and `routes` can be imported without the extra `server`."""
