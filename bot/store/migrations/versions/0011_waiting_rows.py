"""Which tables and nights give way to live deadlines."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

# A finished game, or one with neither a turn's clock nor a round's. Both would be keys in its JSON.
CAN_WAIT = {
    "tables": """data LIKE '%"ending":{%'
        OR (data NOT LIKE '%"clock":{%' AND data NOT LIKE '%"ends_at":%')""",
    "nights": "claimed_channel IS NULL",
}


def upgrade() -> None:
    for table, condition in CAN_WAIT.items():
        op.drop_index(f"{table}_by_due", table)
        column = sa.Column("can_wait", sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column(table, column)
        op.execute(f"UPDATE {table} SET can_wait = true WHERE {condition}".replace(":", r"\:"))
        op.create_index(f"{table}_by_due", table, ["can_wait", "due_at"])
