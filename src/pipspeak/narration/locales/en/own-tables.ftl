### Taking back and playing on.

kind-practice = Practice match
job-undo = take back your last turn, or play on from a lesson or a replay
button-undo = Take back your last turn
undo-done = Taken back.
undo-done-first = Taken back. This is now a practice match.
undo-again = { $undo } again takes back your last turn, and makes this a practice match.
undo-off-shared = No taking back at a shared table.
play-on = Play on from here
play-on-offer = { $undo } plays on from here.
error-nothing-to-take-back = you have no turn to take back
error-cannot-play-on = you can play on only from a finished match of your own, away from a shared table
error-play-on-too-late = your match is over by here: step back first

### Saved tables. The names of the shipped ones work in --table, in any language.

flag-table = a table that you saved, or partners, quick, big, fives or train
tables-yours = Your tables
tables-summary = { $players } players, { $bots }
tables-save = Save the table that you set up
tables-type-name = { $table }. Type a name for it, then Enter.
tables-type-name-page = { $table }. What should it be called?
tables-saved = Saved.
tables-replace-ask = You have a table of that name. Replace it?
tables-replace-no = No, keep it
tables-replace-yes = Yes, replace it
tables-delete = Delete a table
tables-delete-ask = Delete this table?
tables-delete-no = No, keep it
tables-delete-yes = Yes, delete it
table-partners = Partners
table-partners-about = two against two, with no drawing
table-quick = Quick
table-quick-about = a duel, out at 50
table-big = Big
table-big-about = 16 players, out at 300
table-fives = Fives
table-fives-about = All Fives for four
table-train = Train
table-train-about = Mexican Train for four, out at 200
error-unknown-table = no table is called { $value }: use { $allowed }
error-too-many-saved-tables = you can keep { $most } tables: delete one first
error-saved-tables-damaged = { $path } is damaged: mend it or delete it, to keep tables again
error-saved-table-damaged = the table { $name } in { $path } cannot be played: { $cause }
