"""The `gamenight` command.

Each subcommand imports what it needs when it runs. That keeps `--help` instant, and keeps the
worker processes small, since each of them imports this module again.
"""

import argparse
import io
import os
import sys
from pathlib import Path
from typing import Any, NoReturn

from bot.errors import UserError

# What shells report for a program stopped by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> NoReturn:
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
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(_PIPE_CLOSED)
    sys.exit(status)


def _dispatch() -> int | None:
    try:
        arguments = _parser().parse_args()
        status: int | None = arguments.command(arguments)
        return status
    finally:
        # A closed pipe shows itself here, while it can still be handled.
        sys.stdout.flush()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gamenight",
        description="Card, word and board games for Discord and the terminal.",
        epilog="With no command: run the bot, or offer a game and set-up if there is no token yet.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    parser.set_defaults(command=_start)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    add("run", "run the Discord bot").set_defaults(command=_run)
    _define_play(add("play", "play the computer in this terminal, with no token"))
    _define_solve(add("solve", "list every word on a Boggle board"))
    _define_arena(add("arena", "measure computer players against each other"))
    add("doctor", "check the set-up, and say how to mend it").set_defaults(command=_doctor)
    return parser


def _define_play(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's name, such as tictactoe")
    parser.add_argument("--level", metavar="L", help="easy, normal or hard")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same deal")
    parser.set_defaults(command=_play)


def _define_solve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        nargs="+",
        help="rows separated by /, as in pers/latg/sine/ters (q is the Qu tile); "
        "- reads one board per line from standard input",
    )
    parser.add_argument("--words", metavar="FILE", type=Path, help="your own list, a word per line")
    parser.add_argument("--json", action="store_true", help="print one JSON object per board")
    parser.set_defaults(command=_solve)


def _define_arena(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's name, such as chinesepoker")
    parser.add_argument(
        "--players", metavar="A,B[,C]", required=True, help="a level or a baseline for each seat"
    )
    parser.add_argument(
        "--games", metavar="N", type=_count, default=1000, help="games to play (default: 1000)"
    )
    parser.add_argument(
        "--seed", metavar="S", type=int, default=0, help="the same seed gives the same results"
    )
    parser.add_argument("--rules", metavar="R", help="a variant, for a game that has them")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(command=_arena)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


class _ShowVersion(argparse.Action):
    """Unlike argparse's own action, looks the version up only when asked: that takes a while."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(parser.prog, version("gamenight-bot"))
        parser.exit()


def _start(arguments: argparse.Namespace) -> None:
    from bot import config

    if config.load().token is None and sys.stdin.isatty() and sys.stdout.isatty():
        from bot import welcome

        if not welcome.greet():
            return
    _run(arguments)


def _run(_: argparse.Namespace) -> None:
    from bot import config, logs

    settings = config.load()
    settings.require_token()
    logs.configure(settings)

    from bot.discord_app import serve

    serve.run(settings)


def _play(arguments: argparse.Namespace) -> None:
    from bot import terminal

    terminal.play(arguments.game, arguments.level, arguments.seed)


def _solve(arguments: argparse.Namespace) -> int:
    from bot import solve

    return solve.run(" ".join(arguments.board), arguments.words, as_json=arguments.json)


def _arena(arguments: argparse.Namespace) -> None:
    from bot import arena

    arena.run(
        arguments.game,
        arguments.players.replace(",", " ").split(),
        arguments.games,
        arguments.seed,
        as_json=arguments.json,
        rules=arguments.rules,
    )


def _doctor(_: argparse.Namespace) -> int:
    from bot import doctor

    return doctor.run()
