"""/stats, /leaderboard, and the commands for managers."""
