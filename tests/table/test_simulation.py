import json

from pipspeak.engine import Rules, rules_for
from pipspeak.records.reader import read_record
from pipspeak.table.simulation import Simulation, simulate
from tests.support.commands import pipspeak


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    simulation = Simulation(Rules(limit=40), ("normal", "easy", "easy"), 30, seed=5)
    results = [list(simulate(simulation, cores)) for cores in (1, 3)]
    assert results[0] == results[1]
    assert sum(results[0][-1]) == 30


def test_rotating_seats_over_the_same_deals_cancels_luck():
    assert list(simulate(Simulation(Rules(), ("easy", "easy"), 20, seed=1), 1))[-1] == [10, 10]


def test_partners_split_a_win():
    simulation = Simulation(rules_for(4, teams=2, limit=30), ("normal", "easy") * 2, 7, seed=1)
    wins = list(simulate(simulation, 1))[-1]
    assert (wins[0], wins[1], sum(wins)) == (wins[2], wins[3], 7)


def test_the_folder_gets_exactly_the_records_and_they_add_up_to_the_result(tmp_path):
    folder = tmp_path / "records"
    flags = ("--bots", "easy,normal", "--matches", 11, "--seed", 2, "--records", folder, "--json")
    done = pipspeak("simulate", *flags)
    records = [read_record(path) for path in folder.iterdir()]
    winners = [record.header.players[record.match.winners[0]].bot for record in records]
    wins = [winners.count("easy"), winners.count("normal")]
    assert json.loads(done.stdout) == {"matches": len(records), "wins": wins}
    assert done.stderr.splitlines()[-1] == "11 of 11 played."
    again = pipspeak("simulate", *flags)
    assert (again.returncode, len(list(folder.iterdir()))) == (2, 11)
