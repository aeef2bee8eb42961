"""Keeps the messages of each table, or other subject, showing its newest version."""
