"""What lies at the foot of each channel, which is all that a phone shows.

Each person sees the public messages and their own private ones, so each has their own foot.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple, Protocol
from weakref import WeakSet

from cachetools import FIFOCache, LRUCache, TTLCache

from bot.discord_app.messages.heights import SCREEN
from bot.discord_app.messages.tokens import PrivateHandle

PILES = 4000
"""A pile is a channel's latest public messages, or one person's private ones there."""
PILE_DEPTH = 12
"""So many messages fill a screen, however short they are."""
DELETIONS = 2000
USUAL_HEIGHT = 400
"""This is assumed of a message that was drawn before the bot started."""
HEADROOM = 60
"""With less room above it than this, the next line of chat would cut off a message's heading."""
FORM_STAYS_OPEN = 11 * 60
"""A form that is closed unsent says nothing, so it counts as open for longer than any round."""
_PUBLIC = None


class Hidden(IntEnum):
    NOT = 0
    NEARLY = 1
    """It is all in view, but it is short of room or has another of the bot's messages under it."""
    PARTLY = 2
    WHOLLY = 3


class Follower(Protocol):
    def pushed(self, author_id: int) -> None:
        """Hear that somebody's message has pushed the channel up."""


class _Entry(NamedTuple):
    height: int
    is_ours: bool


class Foot:
    def __init__(self, now: Callable[[], float]) -> None:
        self._piles: LRUCache[tuple[int, int | None], dict[int, _Entry]] = LRUCache(PILES)
        self._deleted: FIFOCache[int, None] = FIFOCache(DELETIONS)
        self._followers: LRUCache[int, WeakSet[Follower]] = LRUCache(PILES)
        self._notes: LRUCache[tuple[int, int], dict[int, PrivateHandle]] = LRUCache(PILES)
        self._forms: TTLCache[int, set[int]] = TTLCache(PILES, FORM_STAYS_OPEN, now)

    def drawn(self, channel_id: int, message_id: int, height: int, reader: int | None) -> None:
        """Note a message that the bot has sent or edited. A public one has no `reader`."""
        self._add(channel_id, reader, message_id, _Entry(height, is_ours=True))

    def heard(self, channel_id: int, message_id: int, height: int, author_id: int | None) -> None:
        """Note a public message that Discord has told of. The bot's own has no `author_id`."""
        if message_id not in self._piles.get((channel_id, _PUBLIC), ()):
            self._add(channel_id, _PUBLIC, message_id, _Entry(height, is_ours=author_id is None))
        if author_id is not None:
            for follower in list(self._followers.get(channel_id, ())):
                follower.pushed(author_id)

    def glimpsed(self, channel_id: int, last_id: int | None, user_id: int) -> None:
        """Note the last message that a click names. If that one was missed, so may many be."""
        piles = (self._piles.get((channel_id, reader), ()) for reader in (_PUBLIC, user_id))
        if last_id and not any(last_id in pile for pile in piles):
            self._add(channel_id, _PUBLIC, last_id, _Entry(SCREEN, is_ours=False))

    def deleted(self, message_ids: Iterable[int]) -> None:
        self._deleted.update(dict.fromkeys(message_ids))

    def was_deleted(self, message_id: int) -> bool:
        return message_id in self._deleted

    def hidden(self, channel_id: int, message_id: int, readers: Iterable[int] = ()) -> Hidden:
        """Say how far a message is out of view, for whichever of the readers has most under it."""
        public = self._piles.get((channel_id, _PUBLIC), {})
        piles = [self._piles.get((channel_id, reader), {}) for reader in readers] or [{}]
        return max(self._hidden(message_id, public, private) for private in piles)

    def _hidden(self, message_id: int, public: dict[int, _Entry], own: dict[int, _Entry]) -> Hidden:
        if not (under := [*self._under(message_id, public), *self._under(message_id, own)]):
            return Hidden.NOT
        entry = own.get(message_id) or public.get(message_id)
        depth = sum(each.height for each in under)
        top = depth + (entry.height if entry else USUAL_HEIGHT)
        if depth >= SCREEN:
            return Hidden.WHOLLY
        if top > SCREEN:
            return Hidden.PARTLY
        is_cramped = top > SCREEN - HEADROOM or any(each.is_ours for each in under)
        return Hidden.NEARLY if is_cramped else Hidden.NOT

    def _under(self, message_id: int, pile: dict[int, _Entry]) -> Iterator[_Entry]:
        return (it for key, it in pile.items() if key > message_id and key not in self._deleted)

    def _add(self, channel_id: int, reader: int | None, message_id: int, entry: _Entry) -> None:
        pile = self._piles.setdefault((channel_id, reader), {})
        pile[message_id] = entry
        if len(pile) > PILE_DEPTH:
            del pile[min(pile, key=lambda key: (key not in self._deleted, key))]

    def follow(self, channel_id: int, follower: Follower) -> None:
        """Tell a message of each push from now on, for as long as something else keeps it."""
        self._followers.setdefault(channel_id, WeakSet()).add(follower)

    def form_opened(self, message_id: int, user_id: int) -> None:
        self._forms[message_id] = self._forms.get(message_id, set()) | {user_id}

    def form_closed(self, message_id: int, user_id: int) -> None:
        self._forms.get(message_id, set()).discard(user_id)

    def has_open_form(self, message_id: int) -> bool:
        return bool(self._forms.get(message_id))

    def note_shown(self, channel_id: int, user_id: int, note: PrivateHandle) -> None:
        self._notes.setdefault((channel_id, user_id), {})[note.message_id] = note

    def take_notes(self, channel_id: int, user_id: int, keep: int | None) -> list[PrivateHandle]:
        """Return the notes that a person has read, which count as deleted from now on."""
        notes = self._notes.pop((channel_id, user_id), {})
        read = [note for note in notes.values() if note.message_id != keep and note.is_live]
        self.deleted(note.message_id for note in read)
        return read
