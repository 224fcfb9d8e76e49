"""What pipspeak.exe runs."""

import sys

if __name__ == "__main__":
    # A worker process is this same program. Only a worker pays for the import.
    if "--multiprocessing-fork" in sys.argv:
        import multiprocessing

        multiprocessing.freeze_support()

    from pipspeak.cli.main import main
    from pipspeak.cli.own_window import run_in_own_window
    from pipspeak.output.windows_console import closes_with_us

    sys.exit(run_in_own_window(main, sys.argv[1:]) if closes_with_us() else main())
