"""Runs a tab's session in the browser itself, so that the page needs no server."""
