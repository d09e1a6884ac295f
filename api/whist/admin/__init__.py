"""What the operator does to players, games and reports."""
