"""The tool behind the published figures."""

import sys
from pathlib import Path

import pytest

from tools.training.poker_checks import games, match


def test_the_measured_player_has_each_deal_from_every_seat():
    played = games.play(games.named("passer"), games.named("random"), range(10), "seed")
    assert [game.seat for game in played] == [0, 1, 2] * 10
    assert sum(game.is_won for game in played) > 20
    leaders = [game.state.first_leader for game in played]
    assert leaders[::3] == leaders[1::3] == leaders[2::3]


@pytest.mark.slow
def test_a_checkout_has_no_lead_over_itself(monkeypatch, tmp_path, capsys):
    saved, root = tmp_path / "games", Path(__file__).parents[3]
    monkeypatch.chdir(root)
    monkeypatch.setitem(match.DEALS_PER_ROUND, "slipper", 2)
    monkeypatch.setattr(sys, "argv", ["", str(saved), ".", "--against=slipper", "--rounds=1"])
    match.main()
    row = capsys.readouterr().out.splitlines()[1].split()
    won = sum(game.is_won for game in games.read(saved))
    assert row[:3] == ["slipper", "6", f"{100 * won / 6:.1f}"]
    assert row[-3:] == ["0.0", "±", "0.0"]
