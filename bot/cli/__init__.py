"""The `gamenight` command.

Each subcommand is a module of this package with a `run` that takes its options. Only the chosen one
is imported. That keeps `--help` instant, and the worker processes small, since each of them imports
this module again.
"""

import errno
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from bot.cli import arguments
from bot.errors import UserError

# Shells report these statuses for a program stopped by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


def main() -> NoReturn:
    _replace_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A bot's name or a folder's may hold characters that the console cannot show.
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _dispatch()
    except UserError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print(file=sys.stderr)
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        _discard_output()
        sys.exit(_PIPE_CLOSED)
    except OSError as error:
        if error.errno not in _CANNOT_WRITE:
            raise
        _discard_output()
        sys.exit(f"Cannot write the output: {error.strerror}.")
    sys.exit(status)


def _replace_closed_streams() -> None:
    """Python leaves None for a stream that was closed, as some service managers close them."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115


def _discard_output() -> None:
    """Discard what is still to be printed. Python flushes as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dispatch() -> int | None:
    try:
        options = vars(arguments.parser().parse_args())
        status: int | None = import_module(f"bot.cli.{options.pop('command')}").run(**options)
        return status
    finally:
        # A closed pipe shows itself here, while it can still be handled.
        sys.stdout.flush()
