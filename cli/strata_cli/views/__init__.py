"""What the board, the letter and the dashboard show, as JSON. Nothing here appends."""
