"""The subcommands and their options."""

import argparse
import re
from pathlib import Path
from typing import Any


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="gamenight",
        description="Card, word and board games for Discord and the terminal.",
        epilog="With no command: run the bot, or with no token yet, offer the demo and set-up.",
    )
    top.add_argument(
        "--version",
        action=_ShowVersion,
        nargs=0,
        default=argparse.SUPPRESS,
        help="show the version and exit",
    )
    top.set_defaults(command="welcome")
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(command=name.replace("-", "_"))
        return command

    _define_demo(add("demo", "try the bot in your browser, with no token"))
    _define_run(add("run", "run the Discord bot"))
    _define_play(add("play", "play the computer in this terminal, with no token"))
    _define_solve(add("solve", "list every word on a Boggle board"))
    _define_arena(add("arena", "measure computer players against each other"))
    add("doctor", "check the set-up, and say how to mend it")
    _define_backup(add("backup", "copy the SQLite database to a new file, while the bot runs"))
    _define_restore(add("restore", "put a backup in the place of the SQLite database"))
    _define_copy(add("copy-database", "copy all games and records into an empty database"))
    _define_forget(add("forget", "delete a person's or a server's data, after asking"))
    return top


def _define_demo(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="N", type=_port, default=0, help="listen here (default: any free port)"
    )
    parser.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the address"
    )


def _define_run(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--heartbeat",
        metavar="FILE",
        type=Path,
        help="touch this file every few seconds while connected, for a health check",
    )


def _define_play(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's name, such as tictactoe")
    parser.add_argument("--level", metavar="L", help="easy, normal or hard")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same deal")


def _define_solve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        nargs="+",
        help="rows separated by /, as in pers/latg/sine/ters (q is the Qu tile); "
        "- reads standard input: a board per line, or a grid under a size line such as 4 4",
    )
    parser.add_argument("--words", metavar="FILE", type=Path, help="your own list, a word per line")
    parser.add_argument(
        "--language",
        choices=("en", "es", "fr", "pt"),
        default="en",
        help="the language of the words (en unless you say); in es, ñ is a tile of its own",
    )
    parser.add_argument(
        "--json", dest="as_json", action="store_true", help="print one JSON object per board"
    )


def _define_arena(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's name, such as chinesepoker")
    parser.add_argument(
        "--players",
        metavar="A,B[,C]",
        type=_names,
        required=True,
        help="a level or a baseline for each seat",
    )
    parser.add_argument(
        "--games", metavar="N", type=_count, default=1000, help="games to play (default: 1000)"
    )
    parser.add_argument(
        "--seed", metavar="S", type=int, default=0, help="the same seed gives the same results"
    )
    parser.add_argument("--rules", metavar="R", help="a variant, for a game that has them")
    parser.add_argument("--json", dest="as_json", action="store_true", help="print one JSON object")


def _define_backup(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a file that does not exist yet")


def _define_restore(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup; - reads it from standard input")


def _define_copy(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FROM", help="an address like DATABASE_URL's, or a file")
    parser.add_argument("target", metavar="TO", help="the same, for a new or empty database")


def _define_forget(parser: argparse.ArgumentParser) -> None:
    whose = parser.add_mutually_exclusive_group(required=True)
    whose.add_argument("--user", metavar="ID", type=_discord_id, help="a person's id")
    whose.add_argument("--server", metavar="ID", type=_discord_id, help="a server's id")
    parser.add_argument("--yes", action="store_true", help="do not ask first")


def _discord_id(text: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or not 0 < int(text) < 2**63:
        raise argparse.ArgumentTypeError(
            f"{text[:30]!r} is not an id. In Discord, turn on Settings > Advanced > Developer "
            "Mode, then right-click the person or the server and choose Copy ID"
        )
    return int(text)


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: they go up to 65535")
    return int(text)


class _ShowVersion(argparse.Action):
    """This looks the version up only when asked, unlike argparse's own action. It is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(parser.prog, version("gamenight-bot"))
        parser.exit()
