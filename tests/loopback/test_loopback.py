"""The loopback Discord serves a real discord.py bot, and refuses what Discord would refuse."""

import asyncio
import time
from pathlib import Path

import aiohttp
import pytest

from tests.loopback import SLOW, Discord, Install, Permission, Response, Unanswered, spec

SAMPLE_BOT = Path(__file__).with_name("sample_bot.py")


def callback(interaction):
    return f"/interactions/{interaction.id}/{interaction.token}/callback"


def webhook(interaction):
    return f"/webhooks/{interaction.channel.discord.me.id}/{interaction.token}"


def rows(*ids_by_row):
    button = {"type": 2, "style": 1, "label": "x"}
    return [
        {"type": 1, "components": [{**button, "custom_id": each} for each in ids]}
        for ids in ids_by_row
    ]


def code(answer):
    return answer[1]["code"]


HELLO = {"type": 4, "data": {"content": "Hello"}}


async def uploads_and_menus_work_in_every_context(server, channel):
    eva, bo, cy = server.user("Eva", has_app=True, locale="de"), *map(server.user, ("Bo", "Cy"))
    places = {
        channel.thread(private=True): "private_thread True",
        channel.guild.voice_channel(): "voice True",
        server.guild(install=Install.COMMANDS).channel(): "text True",
        server.guild(install=Install.NOTHING).channel(): "text False",
        server.private_channel(eva, bo): "private False",
        server.private_channel(eva, bo, cy): "group False",
    }
    for place, facts in places.items():
        drawing = (await eva.slash(place, "draw")).message
        assert drawing.content == f"{facts} de None"
        await bo.choose(drawing, "Red")
        assert [[each[1:] for each in version.attachments] for version in drawing.versions] == [
            [("first.png", "Dots", b"dots")],
            [("second.png", None, b"r")],
        ]
    assert (await eva.slash(channel, "draw", where=channel)).message.content.endswith("games")
    for person, name in ((bo, "draw"), (eva, "greet")):
        with pytest.raises(LookupError):
            person.slash(place, name)


@pytest.mark.slow
async def test_a_real_bot_is_served_through_commands_forms_chat_and_outages(
    server, channel, ann, tmp_path
):
    async with server.bot(tmp_path, script=SAMPLE_BOT) as bot:
        for place in (channel.thread(), ann.dm, channel):
            greeting = (await ann.slash(place, "greet", who=server.user("Bo"))).message
            assert (await ann.click(greeting, "More")).response is Response.UPDATE
            assert [version.content for version in greeting.versions] == ["Hello Bo", "Hello Bo!"]

        await uploads_and_menus_work_in_every_context(server, channel)

        offered = (await ann.complete(ann.dm, "pack", "city", city="Os")).choices
        assert offered == [{"name": "Oslo", "value": "Europe/Oslo"}]
        bag = (await ann.slash(ann.dm, "pack", city="Oslo")).message
        with pytest.raises(LookupError, match="takes 2 to 3"):
            ann.choose(bag, "Hat")
        await ann.choose(bag, "Hat", "Map")
        assert bag.content == "-# hat map"

        form = (await ann.click(greeting, "Form")).form
        assert form.text == "Words\nA B C\nYour words"
        verdict = (await ann.submit(form, "cab")).message
        assert (verdict.content, verdict.owner) == ("cab", ann)
        assert channel.messages[0] is greeting

        await ann.slash(channel, "post")
        ordinary = channel.messages[-1]
        heard = {
            ann.say(channel, "a", reply_to=ordinary): "a",
            ann.say(ann.dm, "b"): "b",
            ann.say(channel, server.me.mention): server.me.mention,
            ann.say(channel, "plain"): "",
            ann.say(channel, channel.guild.bot_role.mention, picture=True, sticker="Wave"): "",
            ann.say(channel, "ping off", reply_to=ordinary, ping=False): "",
            ann.say(channel, "to a command's response", reply_to=greeting): "",
        }
        await server.until(lambda: bot.stdout.count("heard") == len(heard))
        for message, text in heard.items():
            assert f"heard {message.id} {text!r}" in bot.stdout

        for interrupt in (server.gateway.drop, server.gateway.ask_to_reconnect):
            interrupt()
            await ann.click(greeting, "More")
        assert greeting.content == "Hello Bo!!!"
        assert (server.gateway.identifies, server.gateway.resumes) == (1, 2)

        server.gateway.invalidate()
        await server.until(lambda: server.gateway.identifies == 2)
        await ann.slash(channel, "greet")

        thread = channel.thread()
        greeting.delete()
        thread.update(locked=True)
        thread.delete()
        channel.delete()
        channel.guild.remove_bot()
        farewell = [
            "MESSAGE_DELETE",
            "THREAD_UPDATE",
            "THREAD_DELETE",
            "CHANNEL_DELETE",
            "GUILD_DELETE",
        ]
        await server.until(lambda: bot.stdout.split()[-5:] == farewell)
    assert "Traceback" not in bot.output
    assert server.violations == []


async def test_each_process_gets_its_own_shard_and_the_switch_lets_chat_through(
    server, ann, tmp_path
):
    server.message_content = True
    channels = [server.guild(shard=shard).channel() for shard in (0, 1)]
    bots = [server.bot(tmp_path, script=SAMPLE_BOT, SHARD=n, READ_CHAT=1) for n in (0, 1)]
    await asyncio.gather(*(bot.start() for bot in bots))
    await asyncio.gather(*(bot.ready() for bot in bots))

    answers = await asyncio.gather(*(ann.slash(each, "post") for each in (*channels, ann.dm)))
    assert [int(answer.message.content) for answer in answers] == [bots[n].pid for n in (0, 1, 0)]
    ann.say(channels[1], "plain")
    await server.until(lambda: "'plain'" in bots[1].stdout)
    assert server.violations == []


async def test_asking_for_message_content_while_it_is_off_closes_the_gateway(server):
    async with aiohttp.ClientSession() as session, session.ws_connect(server.gateway.url) as socket:
        await socket.receive()
        await socket.send_json({"op": 2, "d": {"token": server.token, "intents": 1 << 15}})
        assert (await socket.receive()).data == 4014


async def test_a_launched_process_can_dial_no_other_address(server, tmp_path):
    async with Discord() as other:
        script = tmp_path / "stray.py"
        script.write_text(
            "import discord\n"
            f"discord.http.Route.BASE = 'http://{other.address}/api/v10'\n"
            "discord.Client(intents=discord.Intents.none()).run('token')\n"
        )
        stray = await server.bot(tmp_path, script=script).start()
        assert await stray.wait() == 1
        assert "The launcher forbids dialling" in stray.stderr
        assert other.requests == []


async def test_an_interaction_takes_one_answer_and_only_in_time(server, channel, ann, call):
    prompt, late = ann.slash(channel, "go"), ann.slash(channel, "go")
    late.grow_older(3.1)

    assert await call("POST", callback(prompt), HELLO) == (204, None)
    assert code(await call("POST", callback(prompt), HELLO)) == 40060
    assert code(await call("POST", callback(late), HELLO)) == 10062
    with pytest.raises(Unanswered):
        await late
    assert (server.unanswered, server.latencies) == ([late], [prompt.latency])
    assert [violation.split()[-1] for violation in server.violations] == ["twice", "late"]


async def test_a_token_works_from_the_first_response_until_it_expires(server, channel, ann, call):
    interaction = ann.slash(channel, "go")
    original = f"{webhook(interaction)}/messages/@original"
    assert code(await call("PATCH", original, {"content": "early"})) == 10015
    await call("POST", callback(interaction), HELLO)
    await call("PATCH", original, {"content": "edited"})
    server.expire_tokens()
    assert code(await call("PATCH", original, {"content": "late"})) == 50027
    assert interaction.message.content == "edited"


async def test_the_first_follow_up_to_public_thinking_is_public(channel, ann, call):
    interaction = ann.slash(channel, "go")
    await call("POST", callback(interaction), {"type": 5})
    for content in ("first", "second"):
        await call("POST", webhook(interaction), {"content": content, "flags": 64})

    first, second = interaction.replies
    assert (first.content, first.owner, second.owner) == ("first", None, ann)
    assert code(await call("DELETE", f"/channels/{channel.id}/messages/{second.id}")) == 10008
    await call("DELETE", f"{webhook(interaction)}/messages/{second.id}")
    assert channel.seen_by(ann) == [first]


@pytest.mark.parametrize(
    "body",
    [
        {"content": " "},
        {"content": "x" * 2001},
        {"components": rows(*"abcdef")},
        {"components": rows("abcdef")},
        {"components": rows("a", "a")},
        {"components": rows(["x" * 101])},
    ],
    ids=["empty", "long", "six rows", "six buttons", "repeated id", "long id"],
)
async def test_a_message_over_a_limit_is_refused(server, channel, call, body):
    status, _ = await call("POST", f"/channels/{channel.id}/messages", body)
    assert (status, channel.messages) == (400, [])
    assert server.violations


@pytest.mark.skipif(not spec.SPEC_PATH.exists(), reason="Discord's spec is not beside the checkout")
async def test_a_body_that_breaks_the_spec_is_a_violation(server, channel, call):
    await call("POST", f"/channels/{channel.id}/messages", {"content": "x", "tts": "yes"})
    (violation,) = server.violations
    assert "$.tts" in violation


async def test_each_token_has_its_own_rate_limits(server, channel, ann, call, monkeypatch):
    monkeypatch.setattr("tests.loopback.rate_limits.monotonic", lambda: 1.0)
    path = f"/channels/{channel.id}/messages"
    posts = [await call("POST", path, {"content": "x"}) for _ in range(6)]
    assert [status for status, _ in posts] == [200] * 5 + [429]
    reads = [await call("GET", "/users/@me") for _ in range(45)]
    assert [status for status, _ in reads] == [200] * 44 + [429]
    assert (posts[-1][1]["global"], reads[-1][1]["global"]) == (False, True)

    interaction = ann.slash(channel, "go")
    assert await call("POST", callback(interaction), HELLO) == (204, None)
    follow_ups = [await call("POST", webhook(interaction), {"content": "x"}) for _ in range(6)]
    assert [status for status, _ in follow_ups] == [200] * 5 + [429]
    assert server.counts == {"bot": 51, "interaction": 7, "rate limited": 3}


@pytest.mark.parametrize(
    ("mishap", "expected"),
    [
        (lambda thread: thread.parent.deny(Permission.SEND_MESSAGES_IN_THREADS), 50013),
        (lambda thread: thread.parent.deny(Permission.VIEW_CHANNEL), 50001),
        (lambda thread: thread.guild.remove_bot(), 50001),
        (lambda thread: thread.parent.delete(), 10003),
        (lambda thread: thread.update(locked=True), 160005),
    ],
)
async def test_a_place_that_is_closed_to_the_bot_says_why(channel, call, mishap, expected):
    thread = channel.thread()
    mishap(thread)
    assert code(await call("POST", f"/channels/{thread.id}/messages", {"content": "x"})) == expected


async def test_a_private_thread_and_a_voice_chat_take_more_to_get_into(server, channel, ann, call):
    thread, voice = channel.thread(private=True), channel.guild.voice_channel()
    paths = [f"/channels/{place.id}/messages" for place in (thread, voice)]
    assert [code(await call("POST", path, {"content": "x"})) for path in paths] == [50001] * 2
    ann.say(thread, server.me.mention)
    voice.allow(Permission.CONNECT)
    assert [(await call("POST", path, {"content": "x"}))[0] for path in paths] == [200] * 2
    assert server.violations == []


async def test_without_the_bot_there_are_five_follow_ups_and_no_bot_token(
    server, ann, call, monkeypatch
):
    monkeypatch.setattr("tests.loopback.rate_limits._PER_INTERACTION_TOKEN", (9, 2.0))
    channel = server.guild(install=Install.COMMANDS).channel()
    channel.forces_private = True
    interaction = ann.slash(channel, "go")
    await call("POST", callback(interaction), HELLO)
    follow_ups = [await call("POST", webhook(interaction), {"content": "x"}) for _ in range(6)]

    assert code(follow_ups[-1]) == 40094
    assert (channel.messages, len(channel.seen_by(ann))) == ([], 6)
    assert code(await call("GET", f"/channels/{channel.id}")) == 50001
    assert len(server.violations) == 2


async def test_a_slow_network_reorders_requests(server, call):
    server.network.round_trip = SLOW
    channels = [server.guild().channel() for _ in range(8)]
    paths = [f"/channels/{channel.id}" for channel in channels]
    began = time.monotonic()
    await asyncio.gather(*(call("GET", path) for path in paths))

    assert time.monotonic() - began >= SLOW[0]
    assert sorted(paths) == sorted(arrived := [each.path for each in server.requests])
    assert arrived != paths


async def test_ids_and_tokens_go_by_the_servers_clock(server, channel, ann):
    before = ann.slash(channel, "go")
    server.clock.ahead = 240
    server.skip(1000)
    assert (ann.slash(channel, "go").id >> 22) - (before.id >> 22) >= 1_240_000
    assert 1000 <= before.age < 1240


async def test_an_answer_that_took_effect_behind_a_502_may_be_tried_again(
    server, channel, ann, call
):
    interaction = ann.slash(channel, "go")
    server.faults.fail("POST", "/callback", 502, applied=True)
    assert (await call("POST", callback(interaction), HELLO))[0] == 502
    assert code(await call("POST", callback(interaction), HELLO)) == 40060
    assert (interaction.message.content, server.violations) == ("Hello", [])


async def test_faults_strike_as_often_as_asked(server, channel, call):
    def post(content):
        return call("POST", f"/channels/{channel.id}/messages", {"content": content})

    server.faults.fail("POST", "/messages", 403, 200000)
    assert code(await post("refused")) == 200000
    server.faults.rate_limit("POST", "/messages", 2.5)
    assert (await post("limited"))[1]["retry_after"] == 2.5
    for applied in (False, True):
        server.faults.reset("POST", "/messages", applied=applied)
        with pytest.raises(aiohttp.ClientConnectionError):
            await post(f"applied: {applied}")

    stall = server.faults.stall("POST", "/messages")
    stalled = asyncio.create_task(post("stalled"))
    await server.until(lambda: stall.hits)
    await post("overtaking")
    stall.release()
    await stalled
    assert [each.content for each in channel.messages] == ["applied: True", "overtaking", "stalled"]
