"""Alembic's entry point. bot.store.migrate hands it a connection that holds the lock."""

from alembic import context
from alembic.runtime.migration import MigrationInfo

from bot import progress


def _note(step: MigrationInfo, **_: object) -> None:
    progress.begin(f"after schema {step.up_revision_id}")


context.configure(connection=context.config.attributes["connection"], on_version_apply=_note)  # type: ignore[arg-type]
context.run_migrations()
