"""The demo's page in Chromium, which says whether each sight has what matters in view."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Page

from tests.demo.browser.visitor import Visitor, chromium
from tests.demo.running import running_demo
from tools.bench.sights.player import Sight

BOARD_AND_BUTTONS = "pre, .button"
EVERYTHING = f"h3, h4, h5, {BOARD_AND_BUTTONS}"
_LOOK = """async ([sights, needed]) => {
  const { clear, update } = await import("./conversation.js");
  const { follow } = await import("./scrolling.js");
  const verdicts = [];
  for (const [messages, wanted] of sights) {
    clear();
    update({ messages });
    await Promise.all([...document.querySelectorAll(".pictures img")].map((it) => it.decode()));
    follow();
    const screen = document.getElementById("scroller").getBoundingClientRect();
    const fits = (part) => {
      const box = part.getBoundingClientRect();
      return box.top >= screen.top - 1 && box.bottom <= screen.bottom + 1;
    };
    const parts = (id) => document.querySelectorAll(`[data-id="${id}"] :is(${needed})`);
    verdicts.push(wanted.some((id) => parts(id).length > 0 && [...parts(id)].every(fits)));
  }
  return verdicts;
}"""


@asynccontextmanager
async def phone(width: int, height: int) -> AsyncIterator[Page]:
    async with running_demo() as demo, chromium() as browser:
        size = {"width": width, "height": height}
        yield (await Visitor.arrive(browser, demo.url, viewport=size, is_mobile=True)).page


async def in_view(page: Page, sights: list[Sight], parts: str = EVERYTHING) -> list[bool]:
    """Say for each sight whether a wanted message has these parts in view."""
    return await page.evaluate(_LOOK, [[[sight.messages, sight.wanted] for sight in sights], parts])
