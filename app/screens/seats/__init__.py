"""What a table shows of its seats, whatever the game."""
