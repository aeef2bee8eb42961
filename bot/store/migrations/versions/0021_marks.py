"""Gives each mark a time at which it lapses, so that marks serve more than the daily board."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "marks",
        sa.Column("mark", sa.Text, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
    )
    op.create_index("marks_by_time", "marks", ["until"])
    op.execute("INSERT INTO marks SELECT mark, (day + 1) * 86400.0 FROM daily_marks")
    op.drop_table("daily_marks")
