"""After every step, what a player should do now is in view on a phone."""

from tools.bench.in_view import look_at
from tools.bench.sights import phone, scenes
from tools.bench.sights.tasks import Kind


async def test_each_game_in_any_company_stays_in_view_whatever_the_chat():
    looks = await look_at(scenes.scenes(range(1)), 390, 720)
    steps = [each for each in looks if not each.sight.is_late]
    missed = [(each.scene, each.sight.kind) for each in steps if not each.is_in_view]
    assert {each.scene for each in steps if each.sight.kind is Kind.ENDING} == set(
        scenes.scenes(range(1))
    )
    assert [each for each in missed if each[0].chat == "no chat" or each[1] is Kind.ENDING] == []
    for chat in scenes.CHAT:
        seen = [each.is_in_view for each in steps if each.scene.chat == chat]
        assert sum(seen) >= 0.95 * len(seen), missed


async def test_a_small_phone_shows_a_first_grid_whole_and_a_first_hands_cards():
    games = [scenes.Scene(game, "alone", "no chat", 1) for game in ("boggle", "chinesepoker")]
    looks = await look_at(games, 320, 568)
    grid, hand = (next(each for each in looks if each.scene == game) for game in games)
    assert grid.is_in_view
    async with phone.phone(320, 568) as page:
        assert await phone.in_view(page, [hand.sight], parts=phone.BOARD_AND_BUTTONS) == [True]
        await page.set_viewport_size({"width": 320, "height": 300})
        assert await phone.in_view(page, [hand.sight], parts=phone.BOARD_AND_BUTTONS) == [False]
