"""The database: SQLAlchemy Core on its own threads, migrated by Alembic."""
