"""/stats."""

from sqlalchemy import Connection

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.features.records.contests import contest_features
from bot.features.records.months import day_of
from bot.features.records.queries import records, rivalries
from bot.features.records.screens import stats as screens
from bot.tables.table import Person
from bot.tables.table_service import prepare
from games.boggle.game import Boggle
from games.registry import GAMES


async def command(app: App, answer: Answer, player: Person) -> None:
    here, viewer = answer.records_id, answer.person.id
    own, today = player.id == viewer, day_of(app.clock.now())
    if not own:
        places.require_company(answer)
    await note_name(app, answer.guild_id, here, player)

    def read(connection: Connection) -> screens.Stats:
        return screens.Stats(
            records.of_player(connection, here, player.id),
            [each.stats(connection, here, player.id, viewer, today) for each in contests],
            None if own else rivalries.between(connection, here, viewer, player.id),
        )

    contests = contest_features(app)
    found = await app.store.browse(read)
    # Another player's longest word is shown only if its dictionary allows, so load that.
    if not own:
        for record, _ in found.standings.values():
            await prepare(GAMES[Boggle.name], {"language": record.word_language})
    await answer.private(screens.stats(player.name, found, answer.language))
