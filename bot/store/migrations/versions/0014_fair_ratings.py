"""Takes out of the stored records what luck and nights without a rival had put in."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

DAY = 24 * 60 * 60
ALL_TIME = -1
# A hand of Blackjack now moves a rating a tenth as far, so a tenth of the way so far is kept.
BLACKJACK = "UPDATE standings SET points = 1000 + (points - 1000) / 10 WHERE game = 'blackjack'"
OF_SKILL = """FROM standings AS own
    WHERE own.user_id = standings.user_id AND own.guild_id = standings.guild_id
    AND own.season = standings.season AND own.game IN ('boggle', 'chinesepoker')"""
OVERALL = f"""UPDATE standings SET
    points = 1000 + (SELECT coalesce(sum(own.points - 1000), 0) {OF_SKILL}),
    rated_games = (SELECT coalesce(sum(own.rated_games), 0) {OF_SKILL})
    WHERE game = ''"""
# Someone who was taken off the boards has no rating, and keeps none.
SHOWN = """UPDATE standings SET rating = CASE WHEN rated_games > 0 THEN round(points) END
    WHERE game IN ('', 'blackjack') AND rating IS NOT NULL"""
# A winner who is not a champion shows that there was no title, and not that its holder is deleted.
WITHOUT_TITLE = """SELECT user_id, guild_id, finished_at, points FROM night_results
    WHERE night_id IN (SELECT night_id FROM night_results WHERE place = 1 AND NOT champion)
    AND night_id NOT IN (SELECT night_id FROM night_results WHERE champion) AND points > 0"""
TAKE_BACK = """UPDATE totals SET points = points - :points
    WHERE user_id = :user AND guild_id = :guild AND contest = 'nights' AND period = :period"""


def upgrade() -> None:
    for statement in (BLACKJACK, OVERALL, SHOWN):
        op.execute(statement)
    connection = op.get_bind()
    rows = [
        {"user": user_id, "guild": guild_id, "points": points, "period": period}
        for user_id, guild_id, at, points in connection.execute(sa.text(WITHOUT_TITLE))
        for period in (_month_of(at), ALL_TIME)
    ]
    if rows:
        connection.execute(sa.text(TAKE_BACK), rows)


def _month_of(at: float) -> int:
    day = int(at // DAY)
    return day - datetime.fromtimestamp(day * DAY, UTC).day + 1
