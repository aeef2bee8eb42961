"""The bot's features. Each may import only those that stand before it."""

from bot.discord_app.feature import Feature
from bot.features.bookings.feature import Bookings
from bot.features.challenges.feature import Challenges
from bot.features.daily.feature import Daily
from bot.features.nights.feature import Nights
from bot.features.puzzles.feature import Puzzles
from bot.features.records.feature import Records

FEATURES: tuple[Feature, ...] = (
    Records(),
    Challenges(),
    Daily(),
    Puzzles(),
    Nights(),
    Bookings(),
)
