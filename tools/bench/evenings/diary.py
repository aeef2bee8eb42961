"""What happened in a night, and when. Only this reads the bot's tables and nights."""

import asyncio
from dataclasses import dataclass
from time import monotonic

from bot.demo.guests.reading import controls
from bot.features.nights.model import Night, Phase
from bot.screens.screen import Verb
from bot.tables.table import Table
from games.boggle.rules import sheet_of
from games.chinese_poker.plays import PASS
from tests.loopback import Channel, Message, User

BOGGLE, POKER = "boggle", "chinesepoker"
TIME_TO_MOVE_A_HAND = 1.5


@dataclass
class Turn:
    """A person's."""

    user: User
    table_id: int
    number: int
    allowed: int
    is_poker: bool
    is_lone_pass: bool
    began: float
    lasted: float = 0.0
    under_hand: int | None = None
    """How many messages. None if no hand showed the turn."""
    pinged: bool = False
    """In its second half: the call to a new round is no warning."""


class Diary:
    def __init__(self, channel: Channel) -> None:
        self.turns: list[Turn] = []
        self.rounds: list[tuple[str, float]] = []
        """Each one's game and seconds."""
        self.poker_waits: list[float] = []
        """For each person, from their table's end to the round's."""
        self.poker_endings: dict[int, str] = {}
        """The cause, by table."""
        self.over = asyncio.Event()
        self._channel = channel
        self._open: dict[int, Turn] = {}
        self._round_began: float | None = None
        self._done_at: dict[int, float] = {}
        self._last_boggle: Table | None = None
        channel.watchers.append(self._message_shown)

    def table_saved(self, table: Table) -> None:
        if table.game_name == BOGGLE:
            self._last_boggle = table
            return
        if table.ending and table.game_name == POKER:
            self.poker_endings[table.id] = table.ending.cause
        seat, turn = table.to_move, self._open.get(table.id)
        is_a_persons = seat is not None and not table.seats[seat].played_by_computer
        if turn and is_a_persons and turn.number == table.turn:
            return
        if turn:
            turn.lasted = monotonic() - turn.began
            self.turns.append(self._open.pop(table.id))
        if is_a_persons:
            is_poker, view = table.game_name == POKER, table.game.view(table.state, seat)
            self._open[table.id] = Turn(
                self._channel.discord.users[table.seats[seat].user_id],
                table.id,
                table.turn,
                table.turn_seconds,
                is_poker,
                is_poker and list(table.game.legal_moves(view)) == [PASS],
                monotonic(),
            )

    def night_saved(self, night: Night) -> None:
        now = monotonic()
        if len(night.rounds) > len(self.rounds):
            game = night.programme[len(self.rounds)].game_name
            self.rounds.append((game, now - self._round_began))
            if game == POKER:
                seated = (player for match in night.rounds[-1] for player in match.people)
                self.poker_waits += (now - self._done_at.get(player, now) for player in seated)
            self._round_began, self._done_at = None, {}
        if night.phase is Phase.PLAY:
            self._round_began = self._round_began or now
            for player in (each for match in night.matches if match.done for each in match.people):
                self._done_at.setdefault(player, now)
        if night.is_over:
            self.over.set()

    def last_boggle_scores(self) -> list[int]:
        """Of those who found a word."""
        table = self._last_boggle
        finders = (seat for seat in table.people if sheet_of(table.state, seat).words)
        return [table.game.feat(table.state, seat).score for seat in finders]

    def _message_shown(self, message: Message) -> None:
        for turn in self._open.values():
            is_new_ping = turn.user in message.pinged and not message.payload()["edited_timestamp"]
            if is_new_ping and monotonic() - turn.began >= turn.allowed / 2:
                turn.pinged = True
            if turn.under_hand is None and _shows(message, turn):
                self._count_under_hand(turn)
                asyncio.get_running_loop().call_later(
                    TIME_TO_MOVE_A_HAND, self._count_under_hand, turn
                )

    def _count_under_hand(self, turn: Turn) -> None:
        from_the_foot = enumerate(reversed(self._channel.seen_by(turn.user)))
        count = next((at for at, message in from_the_foot if _shows(message, turn)), None)
        if count is not None and (turn.under_hand is None or count < turn.under_hand):
            turn.under_hand = count


def _shows(message: Message, turn: Turn) -> bool:
    return message.owner is turn.user and any(
        each.action[:3] == (Verb.MOVE, turn.table_id, turn.number) for each in controls(message)
    )
