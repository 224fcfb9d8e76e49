"""Serves the page: its routes, its socket, and its way to this server's tables and club."""
