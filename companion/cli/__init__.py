"""The `companion` command. Each command imports what it needs when it runs, so that all of them start quickly."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from companion.cli import console
from companion.cli.parser import Usage, parse
from companion.errors import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        try:
            args = parse(sys.argv[1:] if argv is None else argv)
            return int(args.run(args) or 0)
        finally:
            sys.stdout.flush()
    except Usage as usage:
        return _fail(str(usage), 2)
    except Refusal as refusal:
        return _fail(str(refusal))
    except KeyboardInterrupt:
        return _fail("Stopped.", 130)
    except BrokenPipeError:
        _drop_output()  # the reader, such as `head`, has all it wants
        return 1
    except OSError as error:
        _drop_output()
        return _fail(f"{error.filename or 'The output'} could not be used ({error.strerror or error}).")
    except Exception as error:
        if os.environ.get("COMPANION_DEBUG"):
            raise
        return _fail(f"Something went wrong ({type(error).__name__}: {error}). Set COMPANION_DEBUG=1 to see where.")


def _fail(sentence: str, status: int = 1) -> int:
    with suppress(OSError):
        console.warn(sentence)
    return status


def _drop_output() -> None:
    """Otherwise Python tries once more to write it on the way out, and complains."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
