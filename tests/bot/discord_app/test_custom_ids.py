from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.discord_app import custom_ids
from bot.features.installed import FEATURES
from bot.screens.screen import Action, Verb
from bot.tables.refusals import Refused
from bot.tables.table import Request
from games.registry import GAMES
from tests.simulated import code_block, said

actions = st.builds(
    Action,
    st.sampled_from(Verb),
    st.integers(0, 2**63 - 1),
    st.integers(0, 10**9 - 1),
    st.text(st.characters(exclude_characters="\n", codec="utf-8"), max_size=60),
)

VERBS = {*Verb, *(verb for feature in FEATURES for verb in feature.buttons)}


@given(actions)
def test_an_id_reads_back_as_its_action(action):
    assert custom_ids.decode(custom_ids.encode(action)) == action


@given(st.text() | st.from_regex(r"move:[0-9a-f]{1,20}:-?\d{1,12}:.*", fullmatch=True))
def test_any_other_id_is_refused_or_fits_the_database(text):
    with suppress(Refused):
        action = custom_ids.decode(text)
        assert 0 <= action.table_id < 2**63
        assert 0 <= action.turn < 2**31
        for kind in (Request, *(game.move_type for game in GAMES.values())):
            with suppress(Refused):
                custom_ids.detail(action, kind)


def test_the_ids_of_buttons_already_posted_keep_their_meaning():
    assert custom_ids.decode("move:ff:3:[1,7,null]") == Action(Verb.MOVE, 255, 3, "[1,7,null]")
    released = (
        "move page hand hint quit return join start cancel again resume anew form words sheet "
        "rules quit! end! stay forget forget! keep continue help review ranks ranks! openranks "
        "season daily daily! share unpost language makerole userole unrole nightjoin nightleave "
        "nightstart nighttable nightrules nightnext nightgames nightpause nightwatch nightranks "
        "nightend nightend! nightagain nightreview book bookings remind unremind skip unbook "
        "unbook!"
    )
    assert set(released.split()) <= VERBS


@pytest.mark.parametrize("game", [*GAMES, "daily"])
@pytest.mark.slow
async def test_no_mismatched_button_breaks_a_table(server, game):
    """The fixture fails the test if anything is logged as an error."""
    opening = await server.start(server.ann, game)
    if game == "daily":
        opening = await server.press(server.ann, opening.response.message, "Start")
    table_id = opening._interaction.id

    def screen():
        return server.hand(server.ann) if game == "daily" else server.screen_of(server.ann)

    before = code_block(screen())
    harmless = VERBS - {Verb.QUIT, Verb.QUIT_NOW, Verb.FORGET_NOW, Verb.PLAY_ON}
    for verb in sorted(harmless):
        for player, detail in ((server.ann, "99"), (server.bob, "[")):
            if player is server.ann or game != "daily":
                message = server.private(server.ann)[-1] if game == "daily" else server.table()
                await server.forge(player, message, f"{verb}:{table_id:x}:0:{detail}")
    assert "don't know that" in said(await server.forge(server.ann, screen(), "junk"))
    await server.start(server.ann, game)
    assert code_block(screen()) == before


async def test_a_button_to_start_over_with_no_request_behind_it_is_too_old(server):
    table_id = (await server.start(server.ann, "boggle"))._interaction.id
    carrying_options = f'anew:{table_id:x}:0:[null,{{"size":5}}]'
    assert "too old" in said(await server.forge(server.ann, server.table(), carrying_options))
    assert "Ends <t:" in server.table().content
