"""The bots of All Fives and Mexican Train. `bots.levels` declares which bot plays each level."""
