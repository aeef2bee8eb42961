"""Game nights: an evening of rounds, played at ordinary tables."""
