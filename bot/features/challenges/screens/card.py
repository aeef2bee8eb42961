"""What the channel sees of a challenge. Until it is over, that is no word and no card."""

from bot.features.challenges.model import PASTED, Challenge, Deal, Entry
from bot.features.challenges.verbs import ChallengeVerb
from bot.screens import text
from bot.screens.boggle import grid
from bot.screens.boggle.scores import best_words
from bot.screens.game import screen_for
from bot.screens.reviews.buttons import REVIEW
from bot.screens.screen import (
    CALLED,
    Action,
    Button,
    Call,
    Deadline,
    PublicScreen,
    Screen,
    Style,
    Verb,
)
from bot.tables.table import Cause
from games.boggle.solver import words_on
from games.chinese_poker.shared_deals import OUT
from games.wording import _, ngettext, pgettext

MOST_WINNERS_NAMED = 3

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BUTTONS = {
    # Translators: begins one's own attempt at a challenge.
    ChallengeVerb.PLAY: (pgettext("button", "Play"), Style.GOOD),
    ChallengeVerb.RESULTS: (pgettext("button", "Results"), Style.PLAIN),
    ChallengeVerb.REVIEW: (REVIEW, Style.PLAIN),
    ChallengeVerb.CANCEL: (pgettext("button", "Cancel"), Style.PLAIN),
    ChallengeVerb.REMATCH: (pgettext("button", "Rematch"), Style.MAIN),
}
_CLOSED = {
    Cause.LAPSED: _("Nobody played it in time."),
    Cause.DECLINED: _("The invitation was turned down."),
}


def card(challenge: Challenge) -> PublicScreen:
    if challenge.ending is None:
        return PublicScreen(_open(challenge))
    if challenge.ending is Cause.PLAYED:
        return PublicScreen(_result(challenge))
    closed = _CLOSED.get(challenge.ending, _("This game was called off, so it doesn't count."))
    return PublicScreen(Screen(title(challenge), lines=(closed,)))


def title(challenge: Challenge) -> str:
    return _("{game} challenge", game=screen_for(challenge.deal.game.name).title)


def button(verb: ChallengeVerb, challenge: Challenge) -> Button:
    label, style = _BUTTONS[verb]
    return Button(label, Action(verb, challenge.id), style)


def _open(challenge: Challenge) -> Screen:
    standings, game = challenge.standings, challenge.deal.game
    fields = {"host": text.person(challenge.host_name), "game": screen_for(game.name).title}
    heading: str = _("{host} challenges everyone at {game}", **fields)
    if challenge.guests:
        call = _("{person}, {host} challenges you at {game}", person=CALLED, **fields)
        heading = Call(challenge.guests, call)
    elif challenge.between is not None:  # the other has deleted their data
        heading = title(challenge)
    how = _("Everyone gets the same board, in private. You have one try, of three minutes.")
    if challenge.deal.cards:
        how = _("Everyone gets the same cards and computers, in private. You have one try.")
    playing = ngettext("{count} still playing", "{count} still playing", standings.playing)
    buttons = [button(ChallengeVerb.PLAY, challenge)]
    if standings.finished:
        buttons.append(button(ChallengeVerb.RESULTS, challenge))
    buttons.append(Button(pgettext("button", "Rules"), Action(Verb.HELP, detail=game.name)))
    if challenge.guests or not (standings.finished or standings.playing):
        buttons.append(button(ChallengeVerb.CANCEL, challenge))
    return Screen(
        heading=heading,
        lines=(how, *_standings(challenge)),
        subtext=(playing,) if standings.playing else (),
        # Translators: followed by a time, as in "Closes in 3 days".
        deadline=Deadline(pgettext("deadline", "Closes"), challenge.closes_at),
        rows=(tuple(buttons),),
    )


def _result(challenge: Challenge) -> Screen:
    deal, names = challenge.deal, [text.person(each.name) for each in challenge.standings.winners]
    heading: str = _("Nobody wins")
    if len(names) == 1:
        heading = text.marked("🏆", _("{name} wins the challenge!", name=names[0]))
    elif names:
        named = names[:MOST_WINNERS_NAMED]
        tied = text.and_more(named, len(names) - len(named))
        heading = text.marked("🤝", _("{names} tie for first!", names=tied))
    small = [par(deal)]
    if deal.board:
        best = best_words(words_on(deal.board, deal.language), deal.language)
        small.append(_("The best words: {words}", words=best))
    called = listed_people(challenge)
    verbs = (ChallengeVerb.REMATCH, ChallengeVerb.RESULTS, ChallengeVerb.REVIEW)
    return Screen(
        title=title(challenge),
        heading=heading,
        board=grid(deal.board),
        lines=_standings(challenge),
        call=Call(called, _("{people}, thanks for playing!", people=CALLED)) if called else None,
        subtext=tuple(small),
        rows=(tuple(button(verb, challenge) for verb in verbs),),
    )


def listed_people(challenge: Challenge) -> tuple[int, ...]:
    return tuple(each.user_id for each in challenge.standings.leaders if each.user_id > 0)


def _standings(challenge: Challenge) -> tuple[str, ...]:
    standings = challenge.standings

    def line(entry: Entry) -> str:
        row = text.scored(text.person(entry.name), scored(challenge.deal, entry.score))
        medal = _MEDALS.get(standings.place_of(entry)) if entry.score > PASTED else None
        return text.marked(medal, row) if medal else row

    more = standings.finished - len(standings.leaders)
    rest = ngettext("{count} more has played.", "{count} more have played.", more)
    return (*map(line, standings.leaders), *((rest,) if more else ()))


def scored(deal: Deal, score: int) -> str:
    """Put a score into a few words."""
    if score == PASTED:
        return _("too many wrong words")
    if deal.cards is None:
        return ngettext("{count} point", "{count} points", score)
    if score < OUT:
        return ngettext("{count} card left", "{count} cards left", -score)
    # Translators: went out first, and the two computers still held so many cards.
    return ngettext("won by {count} card", "won by {count} cards", score - OUT)


def par(deal: Deal) -> str:
    return _("The computer on hard: {result}", result=scored(deal, deal.par))


def overtaken(challenge: Challenge, user_ids: tuple[int, ...]) -> PublicScreen:
    leader = challenge.standings.winners[0]
    call = _(
        "{people}, {name} has overtaken you: {result}!",
        people=CALLED,
        name=text.person(leader.name),
        result=scored(challenge.deal, leader.score),
    )
    buttons = (button(ChallengeVerb.RESULTS, challenge), button(ChallengeVerb.PLAY, challenge))
    shown = buttons if challenge.between is None else buttons[:1]
    return PublicScreen(
        Screen(call=Call(user_ids, call), subtext=(title(challenge),), rows=(shown,))
    )
