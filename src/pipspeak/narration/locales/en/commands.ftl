### The command line: --help, and what commands print. Leave flags and their values in English.

usage-menu = pipspeak: dominoes for blind players. Alone, it opens the spoken menu.
usage-more = Add --help to a command for its flags.
usage-line = { $form }: { $job }.
usage-values = { $form }: { $job }; { $values }.

command-play = deal at once, against bots
command-resume = continue the latest unfinished game, or a file
command-tutorial = learn the game by playing
command-review = hear the moves that cost you most
command-replay = narrate a saved game
command-simulate = play bots against each other
command-doctor = try speech, braille and sound

flag-lang = the language
flag-name = your name
flag-output = where the words go
flag-listening = how fast your screen reader speaks, in words a minute
flag-pace = seconds before a bot moves
flag-sound = sound cues
flag-volume = the volume of the cues
flag-rate = the system voice's speed, where 50 is its usual one
flag-verbosity = how much is said
flag-board = draw the game on the screen
flag-rules = a preset of rules
flag-players = how many play
flag-bots = the bots' levels, with commas between: beginner, easy, casual, steady, normal, sharp or hard
flag-bots-of-host = the bots' levels, with commas between: easy, normal or hard
flag-set = the top number of the set
flag-copies = copies of the set
flag-limit = the score that ends the match
flag-hand = tiles dealt to each player
flag-draw = how many tiles a draw takes
flag-free_draw = allow a draw while a tile fits
flag-teams = the number of teams
flag-team_out = whether one empty hand ends a round, or a whole team's
flag-scoring = how points are counted
flag-seed = a number that fixes the deals and the bots' choices
flag-record = a new file to save the game in
flag-records = an empty folder to save every match in
flag-matches = how many matches
flag-json = print JSON
flag-seat = the seat to review, counted from 0

simulate-start = Playing { $count ->
    [one] 1 match.
   *[other] { $count } matches.
}
simulate-progress = { $done } of { $count } played.
simulate-result = Bot { $place }, { $level }: won { $wins }, { $percent } percent.

tutorial-then-play = Run pipspeak to start a game.

doctor-home = The home folder works: { $path }.
doctor-home-fails = The home folder { $path } cannot be written, as { $cause }. Set PIPSPEAK_HOME to a folder that you can write in.
doctor-verdict = { $count ->
    [0] Nothing needs mending.
    [one] 1 thing needs mending.
   *[other] { $count } things need mending.
}
