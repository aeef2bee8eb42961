"""An evening of rounds, played at ordinary tables."""
