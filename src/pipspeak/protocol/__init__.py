"""What a seat and a room say to each other."""
