"""Finds what a game's views give away.

A viewer sees a piece of the state if putting another piece in its place changes their view. So a
leak is found in any form, be it the card itself or a total that it is part of.
"""

from collections import defaultdict
from random import Random

from games.core import Level
from tests.state_parts import piece, piles, with_piece

PUBLIC = None
STAND_INS = 3


def leaks(game, options):
    """What is wrong, in words. Nothing to compare is wrong too."""
    games = [list(running_states(game, options, Random(seed))) for seed in range(3)]
    others = _pieces_by_kind(game, [state for states in games for state in states[::4]])
    found = set()
    for states in games[:2]:
        sampled = (states[0], *states[1:-1][:: len(states) // 3 + 1], states[-1])
        sights = [_who_sees(game, state, others) for state in sampled]
        if not any(viewers for seen in sights for pile in seen.values() for viewers in pile):
            found.add("no view depends on the state")
        for seen in sights:
            found.update(_shared_secrets(seen))
        if game.has_hands:
            found.update(_open_hands(game, sights))
        elif game.as_round:
            found.update(_open_lists(game, options, sights[-1]))
        elif any(_seats_with_secrets(seen) for seen in sights):
            found.add("a seat has a secret, but no hand to show it in")
    return sorted(found)


def running_states(game, options, rng):
    """Those of a random game, from the deal until just before the end."""
    now = 0.0
    state = game.start(options, rng, now)
    while game.winners(state) is None:
        yield state
        if (seat := game.to_move(state)) is None:
            for person in (0, game.seats):
                if moves := game.legal_moves(game.view(state, person)):
                    state = game.play(state, person, rng.choice(moves))
            state = game.tick(state, now := now + 20)
        else:
            view = game.view(state, seat)
            moves = game.legal_moves(view) or [game.choose(view, Level.NORMAL, rng)]
            state = game.play(state, seat, rng.choice(moves))


def _kind(pile):
    return tuple(step for step in pile if isinstance(step, str))


def _pieces_by_kind(game, states):
    pieces = defaultdict(list)
    for state in states:
        for pile, paths in piles(game, state).items():
            pieces[_kind(pile)] += (piece(state, path) for path in paths)
    return pieces


def _who_sees(game, state, others):
    """For each pile, the viewers of each of its pieces for which there is a stand-in."""
    # A shared game also has seats for those who join in.
    viewers = (PUBLIC, *range(game.seats + bool(game.as_round)))
    views = {viewer: game.view(state, viewer) for viewer in viewers}
    seen = {}
    for pile, paths in piles(game, state).items():
        seen[pile] = []
        for path in paths:
            held = piece(state, path)
            unlike = [each for each in others[_kind(pile)] if each != held]
            changed = [
                with_piece(state, path, each) for each in unlike[:: len(unlike) // STAND_INS + 1]
            ]
            if changed:
                seen[pile].append(
                    {v for v in viewers if any(game.view(each, v) != views[v] for each in changed)}
                )
    return seen


def _shared_secrets(seen):
    for pile, pieces in seen.items():
        if any(PUBLIC not in viewers and len(viewers) > 1 for viewers in pieces):
            yield f"several seats see the secret {_name(pile)}"


def _seats_with_secrets(seen):
    pieces = (viewers for pile in seen.values() for viewers in pile)
    return {seat for viewers in pieces if PUBLIC not in viewers for seat in viewers}


def _open_hands(game, sights):
    deal = sights[0]
    if _seats_with_secrets(deal) != set(range(game.seats)):
        yield "a seat is dealt nothing that it alone sees"
    biggest = max(deal, key=lambda pile: len(deal[pile]))
    secret = {pile for pile, pieces in deal.items() if any(PUBLIC not in each for each in pieces)}
    for seen in sights:
        for pile in {biggest, *secret}:
            pieces = seen.get(pile, ())
            if any(PUBLIC in viewers for viewers in pieces):
                yield f"the public sees into {_name(pile)}"
            elif any(pieces) and not all(pieces):
                yield f"a seat sees part of {_name(pile)}"


def _open_lists(game, options, last):
    typed = game.as_round
    if not typed.takes_chat(options) and not {0, game.seats} <= _seats_with_secrets(last):
        yield "words that should be secret are not"
    state = game.start(options, Random(0), 0)
    if (computer := game.to_move(state)) is not None:
        plans = (game.choose(game.view(state, computer), Level.NORMAL, Random(n)) for n in (0, 1))
        first, second = (game.play(state, computer, plan) for plan in plans)
        if any(game.view(first, viewer) != game.view(second, viewer) for viewer in (PUBLIC, 0)):
            yield "people see what the computer is going to find"


def _name(pile):
    return ".".join(_kind(pile))
