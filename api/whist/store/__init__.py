"""Loading, changing, saving, following and packing a game. Nothing here knows of a request."""
