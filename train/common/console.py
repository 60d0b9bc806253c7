"""What every trainer tells the person who runs it, beside its results."""

import sys
from collections.abc import Callable


class TrainingError(Exception):
    """Its message says what is wrong, and how to mend it."""


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def run_command(main: Callable[[], None]) -> None:
    """An error or Ctrl-C ends the program with one line."""
    try:
        main()
    except (TrainingError, OSError) as error:
        show_progress("")
        sys.exit(f"dev: {error}")
    except KeyboardInterrupt:
        sys.exit("\ndev: stopped; the same command goes on")
