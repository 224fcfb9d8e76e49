"""One module a command, each with a `run`. Only the one in use is imported."""
