"""Someone using the page. Buttons are found by their ids' verbs, which outlast any rewording."""

import re
import shutil
from contextlib import asynccontextmanager, suppress

from playwright.async_api import TimeoutError as NotInTime
from playwright.async_api import async_playwright, expect

from bot.screens.screen import Verb
from games.boggle.board import to_tiles
from games.boggle.dictionary import Tier, builtin
from games.boggle.solver import words_on

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 30_000
_ENABLED = ':not([aria-disabled="true"], [aria-busy])'

expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium():
    """Launch the Chromium on the path, or else Playwright's own."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        async with browser:
            yield browser


def button(verb):
    return f'[data-custom-id^="{verb}:"]{_ENABLED}'


class Visitor:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self.composer = page.get_by_role("combobox", name="Message")
        self.messages = page.locator(".message")
        self.private = page.locator(".message.private")
        self.public = page.locator(".message:not(.private)")
        self.grid = self.public_with(Verb.FORM)
        self.dialog = page.get_by_role("dialog")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    @classmethod
    async def arrive(cls, browser, url, **device):
        visitor = cls(await browser.new_page(**device))
        await visitor.page.goto(url)
        await visitor.page.locator("[data-become]").first.wait_for(state="attached")
        return visitor

    def offered(self, verb):
        """Return the newest enabled button with this verb."""
        return self.page.locator(button(verb)).last

    def message_with(self, verb):
        return self.messages.filter(has=self.page.locator(button(verb))).last

    def public_with(self, verb):
        return self.public.filter(has=self.page.locator(button(verb))).last

    def said_by(self, *names):
        author = self.page.locator(".author", has_text=re.compile("|".join(names)))
        return self.messages.filter(has=author)

    async def sees_on(self, verb, *texts):
        for text in texts:
            await expect(self.public_with(verb)).to_contain_text(text)

    async def start(self, name):
        await self.page.locator("#starters").get_by_role("button", name=name).click()

    async def send(self, text):
        await self.composer.fill(text)
        await self.page.get_by_role("button", name="Send", exact=True).click()

    async def add_person(self, name):
        await self.page.get_by_label("New person's name").fill(name)
        await self.page.get_by_role("button", name="Add", exact=True).click()
        await expect(self.page.get_by_label("New person's name")).to_be_empty()

    async def press(self, control):
        """Click a control, and wait for the bot's answer."""
        await control.click()
        await expect(self.page.locator("[aria-busy]")).to_have_count(0)

    async def move(self):
        """Make a legal move, if one is offered within a second. It stands rather than hits."""
        moves = self.page.locator(button(Verb.MOVE)).filter(has_not_text="Ace")
        with suppress(NotInTime):
            await moves.last.click(timeout=1000)
            await expect(self.page.locator("[aria-busy]")).to_have_count(0)

    async def play_until(self, verb):
        while not await self.offered(verb).count():
            await self.move()

    async def words(self):
        """Return the words on the newest grid, the best known first."""
        grid = await self.grid.locator("pre").first.inner_text()
        rows = tuple(to_tiles(row) for row in grid.lower().replace(" ", "").splitlines())
        return sorted(
            words_on(rows),
            key=lambda word: (builtin().tier(word) is not Tier.EVERYDAY, -len(word), word),
        )

    async def review_a_word(self):
        """Open a word in the review of a finished round, and return the picture of its path."""
        await self.offered(Verb.REVIEW).click(timeout=2 * PATIENCE_MS)
        await expect(self.page.locator("[aria-busy]")).to_have_count(0)
        await self.private.last.locator(".menu").click()
        await self.dialog.locator(".option").first.click()
        picture = self.private.last.locator(".pictures img")
        await expect(picture).not_to_have_js_property("naturalWidth", 0)
        return picture

    async def reply_to_grid(self, text):
        await self.grid.get_by_role("button", name="Reply").click()
        await self.send(text)
