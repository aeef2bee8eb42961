"""Modelled players against `level:match`, game after game: `python -m tools.training.careers`.

Each career starts as a newcomer, and uses the bot's own matching and ratings. A thrower loses
five games on purpose, and then plays the same games as their honest twin.
"""

import argparse
from collections.abc import Callable
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from bot.cli.arena.players import players_of
from bot.features.records.model import Entrant, GameResult, Outcome
from bot.features.records.steps import matching, ratings
from games.boggle import computer, ranks
from games.boggle import rules as boggle_rules
from games.boggle.board import points
from games.core import AnyGame
from games.registry import GAMES

BOGGLE, POKER = GAMES["boggle"], GAMES["chinesepoker"]
SKILLS = (0.05, 0.15, 0.3, 0.55, 0.8)
GOOD_AND_BAD_DAYS = 0.25
"""The spread of the logarithm of the odds that a modelled player finds a point."""
THROWN = range(10, 15)
GAMES_PLAYED = 40


class Played(NamedTuple):
    outcome: Outcome
    strength_shown: float | None = None


Model = Callable[[float, bool, Random], Played]
"""A model plays one game against a strength, and may be told to throw it."""


def boggler(skill: float) -> Model:
    def play(strength: float, throws: bool, rng: Random) -> Played:
        state = BOGGLE.start(BOGGLE.with_defaults({}), rng, 0)
        view = boggle_rules.view(state, boggle_rules.COMPUTER)
        odds = skill / (1 - skill) * rng.lognormvariate(0, GOOD_AND_BAD_DAYS)
        own = round(odds / (1 + odds) * ranks.common_points(view.board, view.language))
        own = 1 if throws else max(1, own)
        other = sum(points(word) for _, word in BOGGLE.choose_at(view, strength, rng).finds)
        outcome = Outcome.WIN if own > other else Outcome.LOSS if own < other else Outcome.TIE
        return Played(outcome, computer.strength_shown(view, own))

    return play


def card_player(name: str) -> Model:
    player = players_of(POKER)[name]

    def play(strength: float, throws: bool, rng: Random) -> Played:
        if throws:
            return Played(Outcome.LOSS)
        state = POKER.start({}, rng, 0)
        while (seat := POKER.to_move(state)) is not None:
            view = POKER.view(state, seat)
            move = POKER.choose_at(view, strength, rng) if seat else player(view, rng)
            state = POKER.play(state, seat, move)
        return Played(Outcome.WIN if 0 in (POKER.winners(state) or ()) else Outcome.LOSS)

    return play


def career(game: AnyGame, model: Model, seed: str, thrown: range) -> tuple[list[Outcome], float]:
    """Return each game's outcome, and the last rating."""
    skill, form, outcomes = ratings.NEWCOMER, (), []
    for number in range(GAMES_PLAYED):
        fit = matching.fit(game, skill.points, form)
        outcome, shown = model(fit.strength, number in thrown, Random(f"{seed} {number}"))
        theirs = {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN}.get(outcome, outcome)
        sides = [(1, outcome), (None, theirs), (None, Outcome.LOSS)][: game.seats]
        entrants = tuple(Entrant(who, "", each, each is Outcome.LOSS) for who, each in sides)
        result = GameResult(0, 0, game.name, None, 0, entrants, matched_at=fit.rating)
        skill = ratings.after(result, {1: skill})[1]
        form = form if shown is None else matching.with_round(form, shown)
        outcomes.append(outcome)
    return outcomes, skill.points


def report(game: AnyGame, name: str, model: Model, seeds: list[str], first: int) -> None:
    honest = [career(game, model, seed, range(0)) for seed in seeds]
    thrown = [career(game, model, seed, THROWN) for seed in seeds]
    won = [mean(each is Outcome.WIN for each in outcomes[first - 1 :]) for outcomes, _ in honest]
    gained = [cheat[1] - fair[1] for cheat, fair in zip(thrown, honest, strict=True)]
    margin = 1.96 / len(seeds) ** 0.5
    print(
        f"{game.name} {name}: wins {mean(won):.1%} ±{100 * margin * stdev(won):.1f}",
        f"from game {first}, and {mean(each[first - 1] is Outcome.WIN for each, _ in honest):.0%}",
        f"of that game; ends rated {mean(rating for _, rating in honest):.0f};",
        f"throwing gains {mean(gained):+.0f} ±{margin * stdev(gained):.0f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=30)
    parser.add_argument("--seed", default="2026")
    args = parser.parse_args()
    seeds = [f"{args.seed} {number}" for number in range(args.careers)]
    for skill in SKILLS:
        report(BOGGLE, f"{skill:.0%}", boggler(skill), seeds, first=4)
    for name in ("easy", "slipper", "greedy", "counter"):
        report(POKER, name, card_player(name), seeds, first=20)


if __name__ == "__main__":
    main()
