"""A review's picture, through real uploads that Discord forbids, refuses or loses."""

import re

import pytest

from tests.faults.scene import running
from tests.loopback import Permission


async def word_list(scene):
    grid = await scene.start("boggle")
    await scene.end_round(scene.ann, grid)
    grid = await scene.until_over(grid)
    await scene.ann.click(grid, "Review")

    def opened():
        return [each for each in scene.channel.seen_by(scene.ann) if each.menus]

    return (await scene.until(opened))[0]


async def choose_a_word(scene, page):
    word = re.search(r"(\w+) \+\d", page.content)[1]
    await scene.ann.choose(page, word)
    await scene.until(lambda: "All words" in page.labels)
    assert word in page.content.lower()


async def an_upload_that_is_tried_again_arrives_whole(scene):
    page = await word_list(scene)
    scene.faults.reset("*", "/callback|/messages/")
    await choose_a_word(scene, page)
    (picture,) = page.attachments
    assert picture.data.startswith(b"\x89PNG")
    assert "The path of" in picture.description


async def without_attach_files_the_text_is_enough(scene):
    scene.channel.deny(Permission.ATTACH_FILES)
    page = await word_list(scene)
    await choose_a_word(scene, page)
    assert not page.attachments


async def a_refused_upload_falls_back_to_the_text(scene):
    page = await word_list(scene)
    refusal = scene.faults.fail("*", "/callback|/messages/", 403, 50013)
    await choose_a_word(scene, page)
    assert (refusal.hits, len(page.attachments)) == (1, 0)


@pytest.mark.slow
async def test_troubled_uploads(tmp_path):
    """One after another, as their faults would strike each other's requests."""
    async with running(tmp_path) as scene:
        await an_upload_that_is_tried_again_arrives_whole(scene.another())
        await without_attach_files_the_text_is_enough(scene.another())
        await a_refused_upload_falls_back_to_the_text(scene.another())
