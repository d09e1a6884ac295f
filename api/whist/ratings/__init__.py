"""Ratings and the leaderboard. `table.rating` has the arithmetic."""
