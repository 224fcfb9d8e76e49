"""What each trait is worth in Mexican Train, in points: when ahead, when level and when behind.

`python -m tests.benchmarks.fit_bots train` finds them, and prints these tables.
"""

DUEL = (
    (1.86, 28.75, 5.98),  # any
    (4.91, 22.23, 6.34),  # rivals_tiles
    (-9.37, -12.39, -0.08),  # run
    (0.01, -0.1, -0.06),  # run_pips
    (2.89, 18.42, -5.59),  # run_doubles
    (-13.91, 8.5, -6.22),  # no_run
    (-14.15, -30.59, -0.02),  # leftovers
    (0.22, -0.21, -0.2),  # leftover_pips
    (-21.76, 0.62, -4.52),  # leftover_doubles
    (-13.69, 2.88, -1.89),  # leftover_numbers
    (0.8, 0.33, 0.08),  # leftover_links
    (-1.97, -0.16, -0.88),  # side_run
    (12.71, -5.36, 1.68),  # side_open
    (-5.36, 1.63, -1.28),  # marked
    (17.14, 0.08, 7.52),  # rivals_marked
    (-12.28, -11.54, 10.77),  # rivals_miss
    (14.53, 13.06, -9.43),  # rivals_miss_spare
    (-10.53, 12.86, -8.74),  # rivals_miss_run
    (3.53, 8.99, 3.24),  # own_train_exposed
    (0.94, 0.83, -2.16),  # must_draw
)
CROWD = (
    (1.86, 28.75, 5.98),  # any
    (4.91, 22.23, 6.34),  # rivals_tiles
    (-9.37, -12.39, -0.08),  # run
    (0.01, -0.1, -0.06),  # run_pips
    (2.89, 18.42, -5.59),  # run_doubles
    (-13.91, 8.5, -6.22),  # no_run
    (-14.15, -30.59, -0.02),  # leftovers
    (0.22, -0.21, -0.2),  # leftover_pips
    (-21.76, 0.62, -4.52),  # leftover_doubles
    (-13.69, 2.88, -1.89),  # leftover_numbers
    (0.8, 0.33, 0.08),  # leftover_links
    (-1.97, -0.16, -0.88),  # side_run
    (12.71, -5.36, 1.68),  # side_open
    (-5.36, 1.63, -1.28),  # marked
    (17.14, 0.08, 7.52),  # rivals_marked
    (-12.28, -11.54, 10.77),  # rivals_miss
    (14.53, 13.06, -9.43),  # rivals_miss_spare
    (-10.53, 12.86, -8.74),  # rivals_miss_run
    (3.53, 8.99, 3.24),  # own_train_exposed
    (0.94, 0.83, -2.16),  # must_draw
)
