import re
import time

import pytest
import tzdata

from bot.store import servers
from bot.store.connection import open_database
from bot.tables.steps.deadlines import DAY
from tests.loopback import Discord
from tests.loopback.application import Portal


@pytest.fixture
async def server():
    async with Discord() as discord:
        yield discord


def verdicts(process):
    lines = [line for line in process.stdout.splitlines() if not line.startswith(" ")]
    return {line[6:18].strip(): line[:6].strip() for line in lines}


def failures(process):
    assert (process.status, process.stderr) == (1, "")
    return [topic for topic, verdict in verdicts(process).items() if verdict == "FAIL"]


async def test_a_sound_set_up_passes_and_nothing_is_changed(server, tmp_path):
    server.guild()
    run = await server.gamenight(tmp_path, "doctor", SUPPORT_URL="https://example.invalid/help")

    topics = [
        "Dictionary",
        "Time zones",
        "Settings",
        "Support",
        "Database",
        "Token",
        "Starts",
        "Intent",
        "Servers",
    ]
    topics += ["My apps", "Endpoint", "Invites", "Add App", "Privacy", "Clock"]
    assert (run.status, verdicts(run)) == (0, dict.fromkeys(topics, "ok"))
    assert "Message Content is off" in run.stdout
    assert f"release {tzdata.IANA_VERSION}" in run.stdout
    assert server.token not in run.output
    assert {request.method for request in server.requests} == {"GET"}
    assert list(tmp_path.iterdir()) == []


async def test_each_fault_is_reported_with_its_fix(server, tmp_path):
    server.message_content = True
    server.interactions_endpoint_url = "https://example.invalid/"
    server.portal = Portal(server_install=False, code_grant=True, starts_left=9)
    run = await server.gamenight(tmp_path, "doctor", DATABASE_URL="mysql://me:sesame@db.invalid/x")

    assert failures(run) == ["Database", "Starts", "Servers", "Endpoint", "Invites"]
    assert "Code Grant is on" in run.stdout
    assert "Guild Install is off" in run.stdout
    assert "Message Content is on" in run.stdout
    assert f"client_id={server.me.id}&scope=bot+applications.commands" in run.stdout
    assert "permissions=17867064052800" in run.stdout
    assert "Clear it and save" in run.stdout
    assert "sesame" not in run.output


async def test_what_does_not_stop_the_games_is_a_warning(server, tmp_path):
    server.guild()
    server.clock.ahead = 240
    server.portal = Portal(
        user_install=False, privacy_policy_url=None, add_app_scopes=["applications.commands"]
    )
    run = await server.gamenight(tmp_path, "doctor")

    warned = [topic for topic, verdict in verdicts(run).items() if verdict == "warn"]
    assert (run.status, warned) == (0, ["Support", "Add App", "Privacy", "Clock"])
    assert "adds the commands without the bot" in run.stdout
    assert "tick User Install" in run.stdout
    assert re.search(r"clock is 2[34]\d s behind", run.stdout)


@pytest.mark.slow
async def test_a_server_that_removed_the_bot_long_ago_is_mentioned(server, tmp_path):
    with open_database(f"sqlite:///{tmp_path / 'gamenight.db'}").begin() as connection:
        servers.note(connection, [11], None)
        for guild_id, days in ((22, 89), (33, 91)):
            servers.note(connection, [guild_id], time.time() - days * DAY)
    run = await server.gamenight(tmp_path, "doctor")
    assert verdicts(run)["Old data"] == "warn"
    assert re.findall(r"gamenight forget --server (\d+)", run.stdout) == ["33"]


async def test_no_network_is_not_blamed_on_the_token(server, tmp_path):
    await server.refuse_connections()
    run = await server.gamenight(tmp_path, "doctor")
    assert failures(run) == ["Network"]
    assert "Cannot reach Discord" in run.stdout


async def run_script(server, folder, source, **settings):
    script = folder / "script.py"
    script.write_text(source)
    process = await server.bot(folder, script=script, **settings).start()
    await process.wait()
    return process


DOCTOR_WITH_NO_DICTIONARY = """
from bot.cli import doctor

doctor.dictionary.builtin = lambda: open("missing")
raise SystemExit(doctor.run())
"""


async def test_a_missing_dictionary_and_bad_settings_are_both_reported(server, tmp_path):
    run = await run_script(server, tmp_path, DOCTOR_WITH_NO_DICTIONARY, LOG_LEVEL="loud")
    assert failures(run) == ["Dictionary", "Settings"]
    assert "LOG_LEVEL is 'loud'" in run.stdout


LOOK_UPS = """
import asyncio, os
from bot.discord_app import portal

def look_up(token, guild_id=None):
    try:
        print(asyncio.run(portal.look_up(token, guild_id)).in_a_server)
    except portal.UserError as error:
        print(type(error).__name__)

token = os.environ["DISCORD_TOKEN"]
look_up("wrong")
for name in ("JOINED", "LEFT", "FAILING"):
    look_up(token, int(os.environ[name]))
portal.PATIENCE_SECONDS = 0.1
look_up(token, int(os.environ["SILENT"]))
"""


async def test_a_look_up_tells_a_bad_token_and_a_missing_server_from_an_outage(server, tmp_path):
    guilds = {name: server.guild() for name in ("JOINED", "LEFT", "FAILING", "SILENT")}
    ids = {name: guild.id for name, guild in guilds.items()}
    guilds["LEFT"].remove_bot()
    server.faults.fail("GET", f"/guilds/{ids['FAILING']}", 503)
    server.faults.stall("GET", f"/guilds/{ids['SILENT']}")

    run = await run_script(server, tmp_path, LOOK_UPS, **ids)
    assert run.output.split() == ["UserError", "True", "False", "Unreachable", "Unreachable"]
