"""`gamenight` alone: the bot, or for a newcomer with no token, the demo, a game or set-up."""

import asyncio
import sys
from getpass import getpass

from rich.console import Console

from bot import config
from bot.cli import run as run_bot
from bot.config import envfile
from bot.errors import UserError
from games.registry import GAMES

_DEMO, _SET_UP, _QUIT = "d", "s", "q"
_PORTAL_STEPS = f"""
Make a bot for your server. It takes about two minutes:

  1. Open {config.PORTAL} and press New Application.
  2. Name it and press Create.
  3. On its Bot page, press Reset Token and copy the token.
  4. Optional: lower on that page, turn on Message Content Intent and save.
     Boggle then reads words from plain chat, and not only from replies.
"""


def run() -> None:
    is_newcomer = config.load().token is None and sys.stdin.isatty() and sys.stdout.isatty()
    if not is_newcomer or _greet():
        run_bot.run()


def _greet() -> bool:
    """Offer the choices, and return whether a token was saved so that the bot can start."""
    console = Console(soft_wrap=True, highlight=False)
    try:
        choice = _choose(console)
        if choice == _SET_UP:
            return _set_up(console)
    except EOFError:
        console.print()
        return False
    if choice == _DEMO:
        from bot.cli import demo

        demo.run()
    elif choice != _QUIT:
        from bot.cli import play

        play.run(choice, None, None)
        console.print("\nRun [bold]gamenight[/] again for another game, or to set up Discord.")
    return False


def _choose(console: Console) -> str:
    games = {str(number): name for number, name in enumerate(GAMES, start=1)}
    console.print("[bold]Welcome to Game Night.[/] There is no Discord token yet, so you can:\n")
    console.print(f"  [bold cyan]{_DEMO}[/]  try the bot in your browser (or just press Enter)")
    for key, name in games.items():
        console.print(f"  [bold cyan]{key}[/]  play {name} here, against the computer")
    console.print(f"  [bold cyan]{_SET_UP}[/]  set up the Discord bot")
    console.print(f"  [bold cyan]{_QUIT}[/]  quit\n")
    choices = games | {name: name for name in GAMES}
    choices |= {_DEMO: _DEMO, "demo": _DEMO, "": _DEMO}
    choices |= {_SET_UP: _SET_UP, "setup": _SET_UP, _QUIT: _QUIT, "quit": _QUIT}
    while (typed := "".join(input("Your choice: ").lower().split())) not in choices:
        console.print(f"Type a number from 1 to {len(games)}, {_DEMO}, {_SET_UP} or {_QUIT}.")
    return choices[typed]


def _set_up(console: Console) -> bool:
    # Imported late, so that someone who only wants a game does not wait for discord.py.
    from bot.discord_app import portal

    console.print(_PORTAL_STEPS)
    while True:
        try:
            token = config.parse_token(getpass("Paste the token (it stays hidden; Enter quits): "))
            if token is None:
                return False
            application = asyncio.run(portal.look_up(token))
            break
        except UserError as error:
            console.print(f"{error}\n", markup=False)
    envfile.save("DISCORD_TOKEN", token)
    console.print(
        f"\nThat is the token of {application.name}. It is saved in {envfile.PATH.absolute()}.\n"
        "Starting the bot: open the invite link below to add it to your server. Ctrl-C stops it.\n",
        markup=False,
    )
    return True
