"""`python -m pipspeak`."""

from pipspeak.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
