"""The one way to change a night."""

from collections.abc import Callable
from random import Random

from bot.features.nights.model import Night
from bot.features.nights.queries.saving import STORAGE
from bot.store.store import Store
from bot.tables.service import Service
from bot.tasks import BackgroundTasks


class NightService(Service[Night]):
    def __init__(
        self, store: Store, background: BackgroundTasks, now: Callable[[], float], rng: Random
    ) -> None:
        super().__init__(STORAGE, store, background, now, rng)
