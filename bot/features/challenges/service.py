"""The one way to change a challenge."""

from bot.features.challenges.model import Challenge
from bot.tables.service import Service


class ChallengeService(Service[Challenge]):
    """It is a class of its own so that handlers can find it among the app's parts."""
