"""Ratings, /stats, /leaderboard, /manage, and the champions of each month."""
