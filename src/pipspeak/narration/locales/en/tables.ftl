## What a shared table refuses.

error-too-few-seats = { $count } people are seated: keep a seat for each, or have one watch first
error-game-too-new = this version cannot play that table's game: upgrade Pipspeak, or open the link in a browser
error-chat-waits = too much chat: your line will go in a moment
error-too-much-unsent = { $most } lines are still waiting to go: try again when they have
