"""The seed of the bots' and the coach's figures, and a share with its interval."""

from math import sqrt

# Never tune on this seed.
SEED = 20_260_001
Z_95 = 1.96


def wilson(share, count):
    middle = share + Z_95**2 / (2 * count)
    half = Z_95 * sqrt(share * (1 - share) / count + Z_95**2 / (4 * count**2))
    return tuple((middle + sign * half) / (1 + Z_95**2 / count) for sign in (-1, 1))


def share_of(results, target):
    share = sum(results) / len(results)
    low, high = wilson(share, len(results))
    return f"{target.judge(share)} of {len(results)}, 95% interval {low:.1%} to {high:.1%}"
