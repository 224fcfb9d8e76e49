"""What a player's matches came to: summaries, and the statistics that follow from them."""
