"""Who is waiting for an answer in each channel."""

import asyncio
from collections.abc import Iterable


class Activity:
    def __init__(self) -> None:
        self.answering: dict[tuple[int, int], asyncio.Event] = {}
        """There is an event for each (channel, person) whose latest interaction is unanswered."""

    async def answered(self, channel_id: int, user_ids: Iterable[int]) -> bool:
        """Wait for any answers on their way to these people. Return whether there were any."""
        events = [self.answering.get((channel_id, user_id)) for user_id in user_ids]
        for event in filter(None, events):
            await event.wait()
        return any(events)
