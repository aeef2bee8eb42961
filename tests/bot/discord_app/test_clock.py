from datetime import UTC, datetime
from email.utils import format_datetime
from types import SimpleNamespace

import discord
import pytest

from bot.discord_app import clock as module

NOW = 1_800_000_000


def snowflake(at):
    return discord.utils.time_snowflake(datetime.fromtimestamp(at, UTC))


@pytest.fixture
def host(monkeypatch):
    host = SimpleNamespace(time=NOW)
    monkeypatch.setattr(module, "_host_time", lambda: host.time)
    return host


@pytest.mark.parametrize("error", [-240, -20, 20, 240])
def test_the_first_event_sets_the_time_and_a_late_one_does_not(host, error):
    host.time += error
    clock = module.DiscordClock()
    clock.heard_event(snowflake(NOW))
    clock.heard_event(snowflake(NOW - 18))
    assert clock.now() == pytest.approx(NOW, abs=0.01)


def test_a_date_header_serves_until_there_is_an_event(host):
    host.time -= 240
    clock = module.DiscordClock()
    clock.heard_date("nonsense")
    clock.heard_date(format_datetime(datetime.fromtimestamp(NOW, UTC), usegmt=True))
    assert clock.now() == pytest.approx(NOW, abs=1)


def test_a_host_clock_that_is_put_right_does_not_count_twice(host):
    host.time -= 240
    clock = module.DiscordClock()
    clock.heard_event(snowflake(NOW))
    host.time += 240
    clock.heard_event(snowflake(NOW))
    assert clock.now() == pytest.approx(NOW, abs=0.01)


def test_a_receipt_corrects_a_clock_that_runs_ahead(host):
    clock = module.DiscordClock()
    clock.heard_event(snowflake(NOW + 5))
    clock.heard_receipt(snowflake(NOW), asked_at=clock.now())
    assert clock.now() == pytest.approx(NOW, abs=0.01)


@pytest.mark.parametrize("event_comes_first", [True, False])
def test_an_event_from_before_a_sleep_does_not_turn_the_clock_back(host, event_comes_first):
    clock, asked = module.DiscordClock(), []
    clock.on_jump = lambda: asked.append(True)
    host.time = woken = NOW + 7200
    date = format_datetime(datetime.fromtimestamp(woken, UTC), usegmt=True)
    heard = [lambda: clock.heard_date(date), lambda: clock.heard_event(snowflake(NOW))]
    for hear in reversed(heard) if event_comes_first else heard:
        hear()
    assert (clock.now(), asked) == (pytest.approx(woken, abs=1), [True])


def test_a_fresh_date_outweighs_all_that_waited_through_a_sleep(host):
    clock = module.DiscordClock()
    host.time = woken = NOW + 7200
    for at in (NOW, woken):
        clock.heard_date(format_datetime(datetime.fromtimestamp(at, UTC), usegmt=True))
        clock.heard_event(snowflake(NOW))
    assert clock.now() == pytest.approx(woken, abs=1)
