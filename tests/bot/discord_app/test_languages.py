"""Which language a table, a night and the daily board are in."""

import pytest
from simcord import interactions

from tests.simulated import labels, said


@pytest.fixture
def locales(server, monkeypatch):
    """Each person's locale by their id, and the server's under None. simcord has only en-US."""
    chosen, usual = {}, interactions.base_payload

    def payload(*args, **kwargs):
        record, sent = usual(*args, **kwargs)
        user_id = int((sent.get("member") or sent)["user"]["id"])
        sent["locale"] = chosen.get(user_id, "en-US")
        sent["guild_locale"] = chosen.get(None, "en-US")
        return record, sent

    monkeypatch.setattr(interactions, "base_payload", payload)
    return chosen


@pytest.mark.parametrize(
    ("setting", "locale", "features", "join"),
    [
        (None, "en-US", [], "Unirse"),
        (None, "en-US", ["COMMUNITY"], "Join"),
        (None, "en-GB", [], "Join"),
        (None, "de", [], "Mitspielen"),
        ("en", "de", ["COMMUNITY"], "Join"),
    ],
)
async def test_the_setting_comes_first_then_a_chosen_locale_then_the_opener(
    server, locales, setting, locale, features, join
):
    locales |= {server.ann.id: "es-419", None: locale}
    server.bot.get_guild(server.guild.id).features = features
    if setting:
        await server.start(server.member("Boss", manage_guild=True), "settings", language=setting)
    for command, options in (("blackjack", {"open": True}), ("gamenight", {})):
        await server.start(server.ann, command, **options)
        assert join in labels(server.public()[-1])


async def test_boggle_is_in_its_openers_words_and_others_get_a_button_in_theirs(server, locales):
    locales[server.ann.id] = "es-ES"
    await server.start(server.ann, "boggle")
    grid = server.public()[-1]
    assert "español" in grid.content.lower()
    with_own_button = (await server.start(server.bob, "boggle")).response.message
    assert labels(with_own_button)[0] == "Enter words"


async def test_a_nights_private_text_names_the_scoreboards_buttons(server, locales):
    locales[server.bob.id] = "es-ES"
    await server.start(server.ann, "gamenight")
    refusal = await server.press(server.bob, server.public()[-1], "Leave")
    assert "«Join»" in said(refusal)


async def test_a_server_has_one_daily_board_and_a_manager_can_switch_it(server, locales):
    boss = server.member("Boss", manage_guild=True)
    locales |= {boss.id: "pt-BR", server.ann.id: "fr"}
    anns = (await server.start(server.ann, "daily")).response.message
    assert "anglais" in anns.content.lower()
    assert len(anns.components) == 2

    offer = (await server.start(boss, "daily")).response.message
    await server.forge(server.ann, anns, switch := offer.components[-1].children[0].custom_id)
    assert "anglais" in said(await server.start(server.ann, "daily")).lower()
    await server.forge(boss, offer, switch)
    switched = server.private(boss)[-1]
    assert "português" in switched.content.lower()
    assert len(switched.components) == 2
    assert "portugais" in said(await server.start(server.ann, "daily")).lower()


@pytest.mark.parametrize(("language", "is_said"), [("es", True), ("fr", False)])
async def test_the_rules_of_spanish_boggle_say_which_pronouns_count(server, language, is_said):
    await server.start(server.ann, "boggle", language=language)
    assert ("cómpralo" in said(await server.press(server.ann, server.table(), "Rules"))) == is_said
