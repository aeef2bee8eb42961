"""Everything around the games: tables, screens, storage and the two front ends."""
