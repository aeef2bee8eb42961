"""/stats, and the buttons that turn its pages."""

from functools import partial

from sqlalchemy import Connection

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import or_without_picture
from bot.features.records.contests import contest_features, rivalry_features
from bot.features.records.months import day_of
from bot.features.records.queries import players, records, rivalries
from bot.features.records.queries.rivalries import Rivalry
from bot.features.records.screens import stats as screens
from bot.features.records.screens.overview import overview
from bot.pictures.descriptions import Picture
from bot.screens.screen import Action, Screen
from bot.tables.table import Person
from bot.tables.table_service import prepare
from games.boggle.game import Boggle
from games.registry import GAMES


async def command(app: App, answer: Answer, player: Person) -> None:
    if player.id != answer.person.id:
        places.require_company(answer)
    await note_name(app, answer.guild_id, answer.records_id, player)
    screen = overview(await _read(app, answer, player), app.clock.now())
    # The text goes first, so that nobody waits for a picture.
    sent = await answer.private(screen._replace(picture=None))
    if picture := await _drawn(app, answer, screen):
        await or_without_picture(partial(answer.rewrite, sent), screen._replace(picture=picture))


async def turn_page(app: App, answer: Answer, action: Action) -> None:
    player = answer.person
    if action.table_id != player.id:
        places.require_company(answer)
        name = await app.store.read(players.name_of, answer.records_id, action.table_id)
        player = Person(action.table_id, name)
    found = await _read(app, answer, player)
    if action.detail != screens.DETAILS:
        screen = overview(found, app.clock.now())
        picture = await _drawn(app, answer, screen)
        await or_without_picture(answer.update, screen._replace(picture=picture))
        return
    # Another player's longest word is shown only if its dictionary allows, so load that.
    if not found.is_own:
        for record, _ in found.standings.values():
            await prepare(GAMES[Boggle.name], {"language": record.word_language})
    await answer.update(screens.details(found, answer.language))


async def _drawn(app: App, answer: Answer, screen: Screen) -> Picture | None:
    return await app.reviews.drawn(screen.picture) if places.may_attach(answer) else None


async def _read(app: App, answer: Answer, player: Person) -> screens.Stats:
    here, viewer, today = answer.records_id, answer.person.id, day_of(app.clock.now())
    contests = contest_features(app)

    def rivalry(connection: Connection) -> Rivalry:
        found = rivalries.between(connection, here, viewer, player.id)
        for feature in rivalry_features(app):
            found |= feature.rivalry(connection, here, viewer, player.id)
        return found

    def read(connection: Connection) -> screens.Stats:
        return screens.Stats(
            player,
            records.of_player(connection, here, player.id),
            records.history(connection, here, player.id),
            [each.stats(connection, here, player.id, viewer, today) for each in contests],
            None if player.id == viewer else rivalry(connection),
        )

    return await app.store.browse(read)
