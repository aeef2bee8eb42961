"""Rules and computer players: no Discord, database, clock or global randomness."""
