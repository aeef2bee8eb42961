"""A night as it is stored. A new field needs a default, so that older rows still open."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from bot.locales import ENGLISH
from bot.tables.table import Person, Presence, Reach, Reminder
from games.core import AnyGame, Level
from games.registry import GAMES

KIND = "night"
"""The occasion of a night's table is of this kind, and its id is the night's."""
ROLE_SETTING = "champion_role"
FEWEST_PEOPLE = 2
MOST_PEOPLE = 30
CROWD = 7
CALLED_IN_SIGN_UP = 15


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    BREAK = "break"
    """A break comes before a round. A night may begin with one, in which people gather."""
    PLAY = "play"
    FINISHED = "finished"
    STOPPED = "stopped"
    """The night was ended before its last round."""
    LAPSED = "lapsed"
    MISSED = "missed"
    """The bot could not start the night anywhere near its time."""


class Player(Struct, frozen=True):
    user_id: int
    name: str
    presence: Presence = Presence.HERE
    """Only those who are HERE get a seat. An early sign-up is INVITED until they press a button."""
    joined_at: float = 0.0
    username: str = ""


class PlannedRound(Struct, frozen=True):
    """One round of the programme."""

    game_name: str
    options: dict[str, str | int]

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def is_for_all(self) -> bool:
        """Tell whether everyone plays this round at one table, rather than in twos or threes."""
        return self.game.as_round is not None

    def for_a_crowd(self) -> "PlannedRound":
        game = self.game.as_round
        return replace(self, options={**self.options, **game.crowd_options}) if game else self


class Match(Struct, frozen=True):
    """The games that some people play together in one round. Each game is a table."""

    people: tuple[int, ...]
    """Each person is given as an index into the night's `players`."""
    scores: tuple[int, ...]
    """Higher is better. The people's scores come first, in order, and then any computers'."""
    table_id: int
    """This is the table of the game in play, or else of the last one."""
    game: int = 0
    """The games of a match are counted from 0."""
    next_at: float | None = None
    """Between two games, this is when the next is dealt."""
    done: bool = False
    cards_left: tuple[int, ...] = ()
    missed: tuple[int, ...] = ()
    """This counts each person's turns that ran out in a row, and carries over to the next game."""
    absent: tuple[int, ...] = ()
    """These people have no result: they left, scored no word, or had a computer play for them."""
    idle: tuple[int, ...] = ()
    """These people have pressed nothing in this round."""
    is_crowded: bool = False
    ties: int = 0
    """This counts the games that were played out and that nobody won."""
    points: tuple[int, ...] = ()
    """Each person's points are set once the match is done. Rows of earlier releases have none."""

    @property
    def in_play(self) -> bool:
        return not self.done and self.next_at is None


class Find(Struct, frozen=True):
    player: int
    word: str


class Invitation(Struct, frozen=True):
    """Whom a booked night invites. Its sign-up pings the role and the first few people once."""

    booking_id: int
    made_at: float
    user_ids: tuple[int, ...] = ()
    role_id: int | None = None
    has_lost_role: bool = False
    """True if the booking has a role that cannot be pinged, or only in part."""
    is_private: bool = False
    """True if the night is in a private thread."""


class Night(Struct, frozen=True, kw_only=True):
    id: int
    version: int = 0
    commit_id: int = 0
    guild_id: int
    channel_id: int
    conversation_id: int | None = None
    reach: Reach = Reach.BOT
    lost_reach: bool = False
    """True if the bot could post here until Discord refused. It tries again after the round."""
    may_attach: bool = False
    reads_chat: bool = True
    """True if the bot may take words as replies to a grid in this channel."""
    language: str = ENGLISH
    host: int
    programme: tuple[PlannedRound, ...]
    seconds: int | None = None
    """This is the length of a game for all, such as Boggle, if the host chose one."""
    level: Level | None = None
    """With no level set, each game uses its own default."""
    turn_seconds: int
    reminders: bool = True
    starts_at: float | None = None
    """This is set only on a night that starts by itself."""
    is_ahead: bool = False
    """True until the night takes its channel, if its start is far off or the channel is busy."""
    players: tuple[Player, ...]

    phase: Phase = Phase.SIGN_UP
    until: float
    """This is when the sign-up lapses, the break ends, or the round's time is up."""
    touched_at: float
    rounds: tuple[tuple[Match, ...], ...] = ()
    """These are the rounds that have been scored."""
    matches: tuple[Match, ...] = ()
    """These belong to the round in play, or to a called-off round whose tables are still open."""
    overtime: bool = False
    awaits_channel: bool = False
    """True while the night's round waits for another round in the channel to end."""
    is_cut_off: bool = field(name="paused", default=False)
    """True while the night waits because nobody can be told what happens next."""
    on_hold: bool = False
    """True if the host has paused this break or, during a round, the coming one."""
    best_find: Find | None = None
    invitation: Invitation | None = None
    """This is set only on a booked night, whose host is NOBODY."""

    message_id: int | None = None
    reposts: int = 0
    reminder: Reminder | None = None
    redraw_at: float | None = None
    """The night is redrawn at this time, in case of a crash between a commit and its drawing."""

    @property
    def records_id(self) -> int:
        return self.conversation_id or self.guild_id

    @property
    def home_id(self) -> int:
        return self.id

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.STOPPED, Phase.LAPSED, Phase.MISSED)

    @property
    def is_unposted(self) -> bool:
        """Tell whether the night's public message has never been known to arrive."""
        return self.message_id is None and not self.reposts

    @property
    def is_gathering(self) -> bool:
        return self.phase is Phase.BREAK and not self.rounds

    @property
    def is_last_round(self) -> bool:
        return self.phase is Phase.PLAY and len(self.rounds) + 1 == len(self.programme)

    @property
    def planned(self) -> PlannedRound:
        """Return the round in play, or else the next."""
        return self.planned_at(len(self.rounds))

    def planned_at(self, number: int) -> PlannedRound:
        """Return a round as it was played, or as it would be played by those who are here now."""
        begun = (*self.rounds, self.matches) if self.phase is Phase.PLAY else self.rounds
        is_crowd = begun[number][0].is_crowded if number < len(begun) else self.is_crowded
        return self.programme[number].for_a_crowd() if is_crowd else self.programme[number]

    @property
    def is_crowded(self) -> bool:
        return len(self.present) >= CROWD

    def who_are(self, *presences: Presence) -> list[int]:
        return [at for at, player in enumerate(self.players) if player.presence in presences]

    @property
    def present(self) -> list[int]:
        return self.who_are(Presence.HERE)

    @property
    def awaited(self) -> list[int]:
        """Return who is here with a game to play: in this round or, during a break, the next."""
        if self.is_gathering:
            return self.who_are(Presence.HERE, Presence.INVITED)
        if self.phase is not Phase.PLAY:
            return self.present
        playing = {player for match in self.matches if not match.done for player in match.people}
        return [player for player in self.present if player in playing]

    def number_of(self, user_id: int) -> int | None:
        return next((at for at, each in enumerate(self.players) if each.user_id == user_id), None)

    def match_of(self, player: int) -> Match | None:
        return next((match for match in self.matches if player in match.people), None)

    def latest_match(self, player: int) -> Match | None:
        """Return the player's match in the round in play, or else in the round before."""
        matches = self.matches if self.phase is Phase.PLAY or not self.rounds else self.rounds[-1]
        return next((match for match in matches if player in match.people), None)

    def match_to_play(self, user_id: int) -> Match | None:
        player = self.number_of(user_id)
        match = self.match_of(player) if player is not None and player in self.present else None
        return match if match and match.in_play else None

    def with_player(self, at: int, **changes: Any) -> "Night":
        player = replace(self.players[at], **changes)
        return replace(self, players=(*self.players[:at], player, *self.players[at + 1 :]))

    def with_match(self, at: int, match: Match) -> "Night":
        return replace(self, matches=(*self.matches[:at], match, *self.matches[at + 1 :]))

    def renamed(self, person: Person) -> "Night":
        if (at := self.number_of(person.id)) is None:
            return self
        renamed = self.with_player(at, name=person.name, username=person.username)
        return self if renamed.players == self.players else renamed
