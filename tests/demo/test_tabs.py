"""Whom the demo answers, what it tells each tab, and how it reads what is typed."""

import json
import re
from urllib.parse import urlsplit

import aiohttp
import pytest
import pytest_asyncio

from tests.demo.running import running_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")


class Tab:
    def __init__(self, connection):
        self.connection = connection
        self.messages = {}
        self.heard = ""

    async def ask(self, action, **details):
        await self.connection.send_json({"ticket": 1, "request": {"do": action, **details}})
        while "answer" not in (news := await self._hear()):
            pass
        return news["answer"]

    async def suggested(self, text):
        return [each["text"] for each in (await self.ask("suggest", text=text))["suggestions"]]

    async def private_message(self):
        while not (private := [each for each in self.messages.values() if each["private"]]):
            await self._hear()
        return private[-1]

    async def _hear(self):
        frame = await self.connection.receive_str(timeout=30)
        self.heard += frame
        news = json.loads(frame)
        self.messages |= {each["id"]: each for each in news.get("messages", ())}
        return news


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def url():
    async with running_demo() as demo:
        yield demo.url


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def tabs(url):
    async with aiohttp.ClientSession(url) as session, session.ws_connect("/socket") as first:
        alex = Tab(first)
        await alex.ask("add", name="Bea Lee")
        async with session.ws_connect("/socket?as=player2") as second:
            yield alex, Tab(second)


async def test_it_serves_its_own_page_and_refuses_other_sites(url):
    async with aiohttp.ClientSession(url) as session:

        async def status(path, **headers):
            async with session.get(path, headers=headers) as response:
                return response.status

        async with session.get("/") as response:
            page = await response.text()
            assert "default-src 'self'" in response.headers["Content-Security-Policy"]
        assert "This is not Discord" in page
        assert {await status(name) for name in re.findall(r'(?:src|href)="(.+?)"', page)} == {200}
        assert [await status(path) for path in ("/no.js", "/..%2Fsite.py")] == [404, 404]

        address = urlsplit(url)
        assert address.hostname == "127.0.0.1"
        assert await status("/", Host=f"localhost:{address.port}") == 200
        for path in ("/", "/socket", "/gateway", "/api/v10/users/@me"):
            assert await status(path, Host=f"other.example:{address.port}") == 403
            for origin in ("http://other.example", "null", "http://127.0.0.1"):
                assert await status(path, Origin=origin) == 403


async def test_a_private_message_is_not_sent_to_another_tab_nor_can_it_be_used_there(tabs):
    alex, bea = tabs
    assert await alex.ask("send", text="/chinesepoker") == {}
    hand = await alex.private_message()
    button = hand["rows"][0][0]["custom_id"]
    assert "problem" in await bea.ask("click", message=hand["id"], custom_id=button)
    assert "problem" in await bea.ask("dismiss", message=hand["id"])
    assert "Chinese Poker" in bea.heard
    assert hand["id"] not in bea.heard


async def test_only_the_first_person_is_offered_the_managers_commands(tabs):
    alex, bea = tabs
    assert {"/settings ", "/manage remove ", "/boggle "} <= set(await alex.suggested("/"))
    assert await bea.suggested("/sett") == []
    assert "is for managers" in (await bea.ask("send", text="/settings"))["problem"]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("/BOG", "/boggle "),
        ("/night", "/gamenight "),
        ("/boggle", "/boggle level:"),
        ("/boggle level:", "/boggle level:easy "),
        ("/boggle level:h", "/boggle level:hard "),
        ("/boggle level:easy ", "/boggle level:easy seconds:"),
        ("/boggle seconds:60 la", "/boggle seconds:60 language:"),
        ("/blackjack opponent:Bea L", "/blackjack opponent:Bea Lee "),
        ("/blackjack opponent:Bea Lee op", "/blackjack opponent:Bea Lee open:"),
        ("/settings daily_channel:", "/settings daily_channel:#games "),
    ],
)
async def test_the_picker_goes_on_from_what_is_typed(tabs, typed, first):
    assert (await tabs[0].suggested(typed))[0] == first


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("/chess", "There is no such command."),
        ("/boggle fast", "/boggle takes options as name:value"),
        ("/boggle level:silly", "level takes one of: easy, normal, hard, match."),
        ("/gamenight rounds:99", "rounds takes a whole number from 2 to 8."),
        ("/manage remove", "/manage remove needs player."),
        ("x" * 4001, "length <= 4000"),
    ],
    ids=lambda text: text[:24],
)
async def test_a_faulty_command_is_explained(tabs, typed, problem):
    assert problem in (await tabs[0].ask("send", text=typed))["problem"]


async def test_choices_are_offered_in_the_persons_language_and_understood_in_english_too(tabs):
    _, bea = tabs
    await bea.ask("change", name="Bea Lee", locale="es-ES")
    assert "/boggle level:fácil " in await bea.suggested("/boggle level:")
    for level in ("Fácil", "easy"):
        assert (await bea.ask("suggest", text=f"/boggle level:{level}"))["ready"]
    await bea.ask("change", name="Bea Lee", locale="en-US")


@pytest.mark.parametrize(
    ("action", "details"),
    [
        ("add", {"name": " "}),
        ("add", {"name": "x" * 33}),
        ("change", {"name": "Alex", "locale": "xx"}),
        ("click", {"message": "1", "custom_id": "x"}),
        ("submit", {"texts": ["no form is open"]}),
        ("invite", {"count": 12}),
        ("invite", {"count": -1}),
        ("dance", {}),
    ],
)
async def test_a_request_that_makes_no_sense_gets_a_reason(tabs, action, details):
    assert (await tabs[0].ask(action, **details))["problem"]
