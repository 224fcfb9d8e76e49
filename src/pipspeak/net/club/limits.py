"""What a club allows. Each server counts by itself."""

from typing import NamedTuple

from pipspeak.table.limits import Rate


class ClubLimits(NamedTuple):
    guesses: Rate = Rate(5, 1 / 60)
    """Wrong ones, at one name from one address, or from a device that has known the password."""
    guesses_at_a_name: Rate = Rate(30, 1 / 120)
    guesses_of_an_address: Rate = Rate(60, 1 / 10)
    """Past either of these, one wrong guess spends all of `guesses`."""
    slowed_seconds: float = 1
    """What each try then costs an address, in its own queue."""
    queue_of_an_address: int = 64
    hashes_waiting: int = 256
    sign_ups_of_a_device: Rate = Rate(10, 1 / 600)
    sign_ups_of_an_address: Rate = Rate(200, 1 / 20)
    requests_of_an_account: Rate = Rate(300, 5)
    requests_of_an_address: Rate = Rate(600, 20)
    """For those that show no sign-in."""
    sign_ins: Rate = Rate(20, 1 / 10)
    """Right ones, for each account, since each costs a hash."""
    invitations: Rate = Rate(20, 1 / 15)
    """Friend requests count too."""
    copies: Rate = Rate(5, 1 / 600)
    connections_an_account: int = 12
    tables_told: int = 500
    seek_seconds: float = 4
    """How long a seeker's request waits for news."""
    exchange_seconds: float = 1
    database_seconds: float = 6
    look_up_seconds: float = 2
    """The longest that the database may delay a player's way to a table."""
