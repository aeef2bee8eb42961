"""Keeping the catalogues in bot/locales. docs/translating.md says how it is used."""
