"""Keeps the messages of each table and night showing its newest version."""
