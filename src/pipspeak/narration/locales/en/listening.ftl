### The listening speed, and finding it by ear.

listening-speed = { $speed } words a minute
listening-now = { $speed } words a minute.
listening-fastest = { $speed } is the fastest.
listening-slowest = { $speed } is the slowest.
listening-faster = Faster
listening-slower = Slower
listening-measure = Measure your listening speed
listening-offer = One thing more. The bots can keep up with your screen reader, once they know its speed.
listening-tip = The bots can keep up with your screen reader. Measure its speed in your settings, with { $table }.
listening-tip-page = The bots can keep up with your screen reader. Measure its speed in your settings.
listening-how = { $play } starts a short passage. Press it again as soon as you hear "the end". { $leave } skips this.
listening-how-page = Press the button to hear a short passage. Press it again as soon as you hear "the end".
listening-button = Start or stop
# About 50 words, as thick with numbers as a game. It must finish on the words that listening-how names.
listening-sample = Round 12. Scores: 45, 62. One bot leads 6 6. The next plays 6 4, right. Ends 6 4. The third draws, no fit. You play 4 2, right. Ends 6 2. One bot plays 2 5, right. The next plays 6 1, left. Ends 1 5. Nobody can move, and that is the end.
listening-too-soon = That was before the passage could end, so nothing has changed. { $play } tries again.
listening-too-soon-page = That was before the passage could end, so nothing has changed. The button tries again.
listening-never = No press came, so nothing has changed. { $play } tries again.
listening-never-page = No press came, so nothing has changed. The button tries again.
listening-later = You can measure it later, in Settings.
listening-turn = Here is a turn at that speed.
listening-done = Done
listening-again = Measure again
