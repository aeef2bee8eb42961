"""/stats and its buttons, and what the commands that show records have in common."""

from sqlalchemy import Connection

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.screens.records import leaderboard as boards
from bot.screens.records import stats as screens
from bot.screens.screen import Action, PublicScreen
from bot.store import daily, night_results, records, rivalries
from bot.tables.daily import day_of
from bot.tables.forgetting import quit_games
from bot.tables.table import Person
from bot.tables.table_service import prepare
from games.registry import DAILY


async def stats(app: App, answer: Answer, player: Person) -> None:
    here, viewer = answer.records_id, answer.person.id
    own, today = player.id == viewer, day_of(app.clock.now())
    if not own:
        places.require_company(answer)
    await note_name(app, answer.guild_id, here, player)

    def read(connection: Connection) -> screens.Stats:
        return screens.Stats(
            records.of_player(connection, here, player.id),
            daily.of_player(connection, here, player.id, today),
            night_results.of_player(connection, here, player.id),
            None if own else rivalries.between(connection, here, viewer, player.id),
        )

    found = await app.store.browse(read)
    if not own:  # their longest word is spelled only if its dictionary allows
        for record, _ in found.standings.values():
            await prepare(DAILY, {"language": record.word_language})
    await answer.private(screens.stats(player.name, found, answer.language))


async def share(app: App, answer: Answer, screen: PublicScreen) -> None:
    language = places.public_language(answer, await app.settings(answer.guild_id))
    if (await answer.public(screen, language)).is_hidden:
        await answer.tell(boards.NOT_SHARED)


async def ask_to_forget(app: App, answer: Answer, action: Action) -> None:
    await answer.update(screens.CONFIRM_FORGETTING)


async def forget(app: App, answer: Answer, action: Action) -> None:
    await quit_games(app.tables, app.shards, answer.person.id)
    await answer.update(screens.forgotten(await app.forgetting.forget(answer.person.id)))


async def keep(app: App, answer: Answer, action: Action) -> None:
    await answer.update(screens.KEPT)
