"""`gamenight forget`: deletes a person's or a server's data, even while the bot runs."""

import time
from contextlib import suppress
from random import SystemRandom

from sqlalchemy import Engine

from bot import config, progress
from bot.cli.long_work import long_work
from bot.errors import UserError
from bot.features.installed import FEATURES
from bot.store import erasing, processes, scrubbing
from bot.store.address import location, parse
from bot.store.connection import open_as_it_is
from bot.store.diagnosis import explained
from bot.store.rows import Conflict
from bot.tables.deleting import forget_some
from bot.tables.hooks import Remnant
from bot.tables.table import Moment

_TRIES_AT_THE_LOG = 30


def run(user: int | None, server: int | None, yes: bool) -> None:
    database_url = config.load().database_url
    if (engine := open_as_it_is(database_url)) is None:
        raise UserError(
            f"There is no database of this release's at {location(parse(database_url))}.\n"
            "Check DATABASE_URL. After an upgrade, start the bot once first."
        )
    with explained(engine.url):
        if user:
            _forget_user(engine, user, yes)
        elif server:
            _forget_server(engine, server, yes)


def _forget_user(engine: Engine, user_id: int, yes: bool) -> None:
    unreadable = erasing.set_aside_with(user_id)
    with engine.connect() as connection:
        counts = erasing.count(connection, erasing.of_user(user_id))
        broken = erasing.count(connection, {t: c for t, c in unreadable.items() if "data" in t.c})
        left_to_do = [
            line for feature in FEATURES for line in feature.left_to_operator(connection, user_id)
        ]
    counts |= {f"unreadable {name}": number for name, number in broken.items()}
    effect = "Their solo games go too. Games that they shared stay for the others, without them."
    if not _is_agreed(engine, f"user {user_id}", counts, effect, yes):
        return
    with long_work("Deleting"):
        kept = _delete_in_turns(engine, user_id)
    _finish(engine)
    for line in (*(each.for_operator for each in kept), *left_to_do):
        print(line)


def _delete_in_turns(engine: Engine, user_id: int) -> list[Remnant]:
    """Delete a person's data in steps. Equal pauses let a running bot's moves get in."""
    progress.begin("their games and records")
    kept = None
    with engine.connect() as connection:
        while kept is None:
            began_at = time.monotonic()
            with suppress(Conflict), connection.begin():
                kept = forget_some(
                    connection, user_id, Moment(time.time(), SystemRandom()), FEATURES
                )
            time.sleep(time.monotonic() - began_at)
    return kept


def _finish(engine: Engine) -> None:
    with engine.connect() as connection:
        scrubbing.rebuild(connection)
        is_gone = any(scrubbing.empty_log(connection) for _ in range(_TRIES_AT_THE_LOG))
    print("Deleted. Backups still hold it.")
    if not is_gone:
        print("Another program is reading the database, and its files hold a copy until that ends.")


def _forget_server(engine: Engine, guild_id: int, yes: bool) -> None:
    rows = erasing.of_server(guild_id)
    with engine.connect() as connection:
        counts = erasing.count(connection, rows)
    effect = "Games in progress there end. Its members keep what they have elsewhere."
    if not _is_agreed(engine, f"server {guild_id}", counts, effect, yes):
        return
    with long_work("Deleting"):
        erasing.delete_gently(engine, rows)
    with engine.begin() as connection:
        processes.tell_of_deletion(connection)
    _finish(engine)


def _is_agreed(engine: Engine, whom: str, counts: dict[str, int], effect: str, yes: bool) -> bool:
    if not counts:
        print(f"Nothing is stored about {whom} in {location(engine.url)}.")
        return False
    print(f"This deletes, for good, these rows about {whom} from {location(engine.url)}:")
    for name, number in counts.items():
        print(f"{number:>11,}  {name.replace('_', ' ')}")
    print(effect)
    with suppress(EOFError):
        if yes or input("Delete them? [y/N] ").strip().lower() in ("y", "yes"):
            return True
    raise UserError("Nothing was deleted. To go ahead without the question, add --yes.")
