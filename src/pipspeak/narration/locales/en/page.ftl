### The web page.

page-title = Pipspeak
page-about = Dominoes to play by ear, with friends.
page-needs-script = This page needs JavaScript.
page-join-heading = Join the table
page-name = Your name
page-brief = Brief messages
page-join = Join
page-watch = Watch
page-code-heading = Have a code?
page-code = Table code, 15 digits
page-go = Go to the table
page-open-heading = Open a table
page-clock = Turn clock
page-clock-value = { $seconds ->
    [0] off
   *[other] { $seconds } seconds
}
page-open = Open the table
page-game = Game
page-pad = Game keys
page-pad-help = Arrows choose a tile, Enter plays, F1 lists the keys.
page-facts = Round { $round }. Ends { $ends }. Pile { $pile }.
page-facts-no-line = Round { $round }. Pile { $pile }.
page-hand = Your hand
page-start = Start the match
page-waiting = Waiting to start
page-play = Play the chosen tile
page-deal = Next round
page-again = Play again
page-draw = Draw
page-pass = Pass
page-left = Left end
page-right = Right end
page-ask = Ask
page-more = More commands
page-player = Player
page-tiles = Tiles
page-score = Score
page-free-seat = Free seat
page-name-out = { $name }, out
page-name-bot = { $name }, bot
page-name-team = { $name }, team { $number }
page-chat = Chat
page-chat-text = Message to the table
page-send = Send
page-table = Table
page-link = Invitation link
page-leave = Leave the table
page-messages = Messages
page-unreachable = The server does not answer. Try again soon.
page-offline = Not connected. Still trying.
page-closed = The table is saved and closed. Waiting for it to reopen.
page-you-left = You have left. Join to come back.
page-not-copied = Could not copy. Take the link from the invitation box.
page-text = Text
page-accept = OK
page-empty-is = empty for { $value }
page-next-step = Next step
page-repeat-step = Repeat the step
page-step-back = Previous step
page-finish = Finish
field-tiles = Tiles shown as
value-tiles-numerals = numerals
value-tiles-pips = pips
choice-left = Left, leaves { $ends }
choice-right = Right, leaves { $ends }
button-ends = Ends
button-hand = Hand
button-turn = Whose turn
button-counts = Tile counts
button-scores = Scores
button-line = Line
button-again = Say again
button-skip = Skip
button-hint = Hint
button-board = Go to the board
button-output = Screen reader or browser voice
button-chat = Write a message
button-table = Table menu

## A page is told its buttons' names. Each of these stands in for the message without "-page".

next-round-page = Press Next round.
next-when-out-page = Next round listens on, and Skip goes to the result.
next-match-page = Press Play again, or Hint for the review.
next-match-no-review-page = Press Play again, or Leave the table.
side-question-page = Left leaves { $left }, right { $right }. Left end or Right end?
then-draw-page = Press Draw.
then-pass-page = Press Pass.
online-start-page = Press Start the match{ $free ->
    [0] .
   *[other] , and bots fill the empty seats.
}
online-stalled-leader-page = Waiting for { $name }, who is away. Under Table, you can let a bot play.
online-add-seat-page = Under Table, you can add one.
online-bot-you-page = A bot plays for you, until you press Take your seat back.
online-missed-many-page = You missed { $count } moves. Earlier message steps back through them.
online-leave-asks-page = Leave the table? Press it again to leave.
online-leave-locked-page = The table is locked, so you could not come back. Press it again to leave.
