"""The screens of a server's club."""
