### The choice of a game and of its lead: menu rows, flags and refusals.

field-game = Game
value-game-line = line game
value-game-fives = All Fives
value-game-train = Mexican Train
flag-game = the game, where fives is All Fives and train is Mexican Train
value-hand-unset = automatic
field-lead = Who leads
value-lead-double = the highest double
value-lead-winner = the last round's winner
value-lead-rotate = each player in turn
flag-lead = who leads each round
value-rules-latin = Latin partners

error-not-in-game = { $game } does not take the option "{ $option }": leave it out, or try { $nearest }
error-too-many-players = { $game } seats at most { $seats } players: try { $nearest }
error-must-lead-highest = this round must open with the highest tile dealt
error-end-closed = that end is not open
error-train-closed = that train is not open to seat { $seat }
error-must-cover = a double on another train must be covered first
