"""The club's store, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select, text

from pipspeak.club import accounts, backups, friends, ratings, results, servers
from pipspeak.club.database import MIGRATIONS, REVISION, Database, file_url, read_url
from pipspeak.club.schema import METADATA
from pipspeak.engine import PipspeakError
from pipspeak.protocol.club import INVITATION_SECONDS, Invitation, Invited, Rated, Relate
from pipspeak.protocol.news import MatchRecord
from pipspeak.protocol.results import Finisher, Result

NOW = 1_800_000_000
CODE = "101-111-111-111-111"


def make(database, *names):
    tokens = [database.write(accounts.create, name, "pw", "code", NOW).token for name in names]
    return [database.read(accounts.identify, token, NOW) for token in tokens]


def refusal(call, *arguments, **named):
    with pytest.raises(PipspeakError) as raised:
        call(*arguments, **named)
    return raised.value.reason


def everything(database):
    with database.transaction(writes=False) as db:
        return {t.name: sorted(db.execute(select(t)).all()) for t in METADATA.sorted_tables}


def duel(id, winner, loser, game="line", rated=True):
    record = MatchRecord("1", f"record {id}")
    first = Finisher(winner.id, 0, 0, 0, True, False, record)
    return Result(id, game, rated, (first, Finisher(loser.id, 1, 1, 1, False, False, record)))


def bonds(database, me, now=NOW):
    return dict(database.read(friends.contacts, me.id, now))


def relate(database, me, how, other):
    return database.write(friends.relate, me.id, Relate(other.name, how), NOW).bond


def test_the_migrations_make_exactly_the_schema(database):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == REVISION
    assert (
        database.read(lambda db: compare_metadata(MigrationContext.configure(db), METADATA)) == []
    )


def test_a_later_versions_database_is_refused_untouched(database):
    make(database, "Sam")
    database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '99'")))
    assert refusal(database.upgrade) == "database-newer"
    assert database.read(accounts.find, "Sam")


def test_names_that_sound_alike_are_one_name(database):
    make(database, "Sam Lee", "علی")
    for name in ("SAM LEE", "sam-lee", "Sám Lee", "علي", "عَلی"):
        assert refusal(make, database, name) == "name-taken"
    assert database.read(accounts.named, "samlee").name == "Sam Lee"


def test_one_of_many_who_ask_for_a_name_together_gets_it(database):
    def attempt(_):
        try:
            return make(database, "Sam")[0].name
        except PipspeakError as error:
            return error.reason

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(attempt, range(4))) == ["Sam", *["name-taken"] * 3]


def test_a_token_is_kept_as_a_digest_and_expires(database):
    token = database.write(accounts.create, "Sam", "pw", "code", NOW).token
    assert token not in str(everything(database))
    last = NOW + accounts.TOKEN_SECONDS - 1
    assert database.read(accounts.identify, token, last).name == "Sam"
    assert refusal(database.read, accounts.identify, token, last + 1) == "signed-out"
    database.write(servers.sweep, last + 1)
    assert everything(database)["tokens"] == []


def test_the_oldest_sign_in_gives_way(database):
    first = database.write(accounts.create, "Sam", "pw", "code", NOW).token
    sam = database.read(accounts.named, "Sam")
    for later in range(accounts.MOST_TOKENS):
        database.write(accounts.sign_in, sam, NOW + 1 + later)
    assert len(everything(database)["tokens"]) == accounts.MOST_TOKENS
    assert refusal(database.read, accounts.identify, first, NOW) == "signed-out"


def test_a_secret_that_was_replaced_while_it_was_checked_opens_nothing(database):
    old = database.write(accounts.create, "Sam", "pw", "code", NOW)
    proved = database.read(accounts.named, "Sam")
    new = database.write(accounts.change_secrets, proved, NOW, "pw 2", "code 2")
    assert new.mark != old.mark
    assert refusal(database.read, accounts.identify, old.token, NOW) == "signed-out"
    assert refusal(database.write, accounts.sign_in, proved, NOW) == "wrong-password"
    assert refusal(database.write, accounts.change_secrets, proved, NOW, "3") == "wrong-password"


def test_friendship_takes_both_and_only_a_friend_is_seen_to_be_on(database):
    sam, mo = make(database, "Sam", "Mo")
    database.write(servers.publish, "a", servers.Changes({}, {mo.digest: mo.id}), NOW)
    assert relate(database, sam, "add", mo) == "asked"
    assert bonds(database, mo) == {"Sam": "asking"}
    assert relate(database, mo, "add", sam) == "off"
    assert bonds(database, sam) == {"Mo": "on"}
    assert bonds(database, sam, NOW + servers.SILENT_SECONDS) == {"Mo": "off"}
    assert relate(database, mo, "drop", sam) == "none"
    assert bonds(database, sam) == bonds(database, mo) == {}
    assert refusal(relate, database, sam, "add", sam) == "that-is-you"


def test_a_blocked_player_can_neither_invite_nor_ask_and_is_not_told(database):
    sam, mo = make(database, "Sam", "Mo")
    relate(database, sam, "add", mo), relate(database, mo, "add", sam)
    database.write(friends.invite, sam.id, "Mo", CODE, NOW)
    assert database.read(friends.invitations, mo.id, NOW) == (Invitation("Sam", CODE),)
    assert database.read(friends.invitations, mo.id, NOW + INVITATION_SECONDS) == ()
    assert relate(database, mo, "block", sam) == "blocked"
    assert database.read(friends.invitations, mo.id, NOW) == ()
    assert relate(database, sam, "drop", mo) == "none"
    assert relate(database, sam, "add", mo) == "asked"
    assert refusal(database.write, friends.invite, sam.id, "Mo", CODE, NOW) == "not-a-friend"
    assert bonds(database, mo) == {"Sam": "blocked"}
    assert relate(database, mo, "unblock", sam) == "asking"


def test_a_full_list_of_friends_still_leaves_room_to_block(database, monkeypatch):
    monkeypatch.setattr(friends, "MOST_BONDS", 1)
    sam, mo, gus = make(database, "Sam", "Mo", "Gus")
    assert relate(database, sam, "add", mo) == relate(database, sam, "add", mo) == "asked"
    assert refusal(relate, database, sam, "add", gus) == "too-many-contacts"
    assert relate(database, sam, "block", gus) == "blocked"


def test_a_match_counts_once_however_many_report_it(database):
    sam, mo = make(database, "Sam", "Mo")
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: database.write(results.count, duel("1", sam, mo), NOW), range(3)))
    ladder = database.read(ratings.ladder, "line", mo.id)
    assert [(p.place, p.name, p.matches, p.wins) for p in ladder.top] == [
        (1, "Sam", 1, 1),
        (2, "Mo", 1, 0),
    ]
    assert (ladder.own, ladder.players) == (ladder.top[1], 2)
    assert ladder.top[0].rating > ratings.Skill().rating > ladder.top[1].rating
    assert database.read(ratings.ladder, "fives", mo.id) == (None, (), 0)


def test_a_tie_between_equals_is_not_rated_as_a_win(database):
    sam, mo = make(database, "Sam", "Mo")
    won = duel("1", sam, mo)
    tied = won._replace(finishers=tuple(each._replace(rank=0) for each in won.finishers))
    database.write(results.count, tied, NOW)
    skills = [database.read(ratings.skill_of, each.id, "line") for each in (sam, mo)]
    assert [(skill.matches, skill.mu) for skill in skills] == [
        (1, pytest.approx(ratings.Skill().mu))
    ] * 2


def test_an_unrated_match_is_kept_for_its_players_alone(database):
    sam, mo, gus = make(database, "Sam", "Mo", "Gus")
    database.write(results.count, duel("1", sam, mo, rated=False), NOW)
    assert database.read(ratings.ladder, "line", sam.id) == (None, (), 0)
    assert database.read(results.played, mo.id, 0) == ((1, "1", "record 1"),)
    assert database.read(results.played, mo.id, 1) == database.read(results.played, gus.id, 0) == ()


def test_only_the_latest_matches_are_kept(database, monkeypatch):
    monkeypatch.setattr(results, "MOST_MATCHES", 2)
    sam, mo = make(database, "Sam", "Mo")
    for id in "1231":
        database.write(results.count, duel(id, sam, mo), NOW)
    assert [match.number for match in database.read(results.played, sam.id, 0)] == [2, 3]
    assert database.read(ratings.ladder, "line", sam.id).own.matches == 3


def test_places_stay_true_through_matches_bans_and_deletions(database):
    people, chance = make(database, *(f"P{number}" for number in range(8))), Random(1)
    for id in range(40):
        database.write(results.count, duel(str(id), *chance.sample(people, 2)), NOW)
        if id % 5 == 0:
            database.write(accounts.set_banned, f"P{id % 3}", banned=chance.random() < 0.6)
        if id == 20:
            database.write(accounts.remove, database.read(accounts.named, "P7"))
    top = database.read(ratings.ladder, "line", None).top
    assert 3 < len(top) < 7
    for place in top:
        ladder = database.read(ratings.ladder, "line", people[int(place.name[1])].id)
        assert (ladder.own, ladder.players) == (place, len(top))
        assert place.place == 1 + sum(other.rating > place.rating for other in top)


def test_deleting_an_account_leaves_nothing_of_it(database):
    sam, mo = make(database, "Sam", "Mo")
    relate(database, sam, "add", mo), relate(database, mo, "add", sam)
    database.write(friends.invite, sam.id, "Mo", CODE, NOW)
    database.write(results.count, duel("1", sam, mo), NOW)
    database.write(accounts.remove, database.read(accounts.named, "Sam"))
    assert not {"Sam", sam.id} & {
        v for rows in everything(database).values() for r in rows for v in r
    }
    assert len(database.read(results.played, mo.id, 0)) == 1
    assert make(database, "Sam")[0].id != sam.id


def test_a_server_learns_of_the_others_tables_and_of_its_own_players(database):
    sam, mo, gus = make(database, "Sam", "Mo", "Gus")
    rows = {
        CODE: servers.TableRow("open", True, sam.id, frozenset({sam.id})),
        "other": servers.TableRow("private", False, sam.id, frozenset({sam.id})),
    }
    present = {each.digest: each.id for each in (mo, gus)}
    for _ in range(2):
        database.write(servers.publish, "a", servers.Changes(rows, {}), NOW)
        database.write(servers.publish, "b", servers.Changes({}, present), NOW)
    relate(database, sam, "add", mo), relate(database, mo, "add", sam)
    relate(database, mo, "block", gus)
    database.write(friends.invite, sam.id, "Mo", CODE, NOW)
    database.write(accounts.set_banned, "Gus", banned=True)
    database.write(results.count, duel("1", sam, mo), NOW)
    updates = database.read(servers.gather, "b", NOW)
    assert [row.listing for row in updates.listed] == ["open"]
    ended = {digest: ending.reason for digest, ending in updates.ended.items()}
    assert (ended, updates.blocks) == ({gus.digest: "banned"}, {mo.id: {gus.id}})
    news = [news for whose, news in updates.news if whose == mo.id]
    assert [type(each) for each in news] == [Rated, Invited]
    assert sorted(database.read(servers.seats_of, sam.id)) == ["open", "private"]
    assert database.read(servers.gather, "b", NOW + servers.SILENT_SECONDS).listed == []
    database.write(servers.publish, "a", servers.Changes({}, {}, afresh=True), NOW)
    assert database.read(servers.seats_of, sam.id) == []


def test_a_club_is_copied_whole_to_a_file_and_back(database, tmp_path):
    sam, mo = make(database, "Sam", "Mo")
    relate(database, sam, "add", mo)
    database.write(results.count, duel("1", sam, mo), NOW)
    database.write(accounts.set_sign_ups, taken=False)
    before = everything(database)

    assert backups.back_up(database, tmp_path / "backup") == 2
    assert refusal(backups.restore, tmp_path / "backup", database) == "club-not-empty"
    for name in ("Sam", "Mo"):
        database.write(accounts.remove, database.read(accounts.named, name))
    assert backups.restore(tmp_path / "backup", database) == 2
    assert everything(database) == before
    assert refusal(make, database, "Gus") == "sign-ups-closed"


def test_no_later_account_gets_an_id_after_a_deletion_or_a_restore(database, tmp_path):
    def remove(*names):
        for name in names:
            database.write(accounts.remove, database.read(accounts.named, name))

    (ann,) = make(database, "Ann")
    backups.back_up(database, tmp_path / "backup")
    bens = make(database, "Ben")
    remove("Ben")
    bens += make(database, "Ben")
    remove("Ann", "Ben")
    backups.restore(tmp_path / "backup", database)
    bens += make(database, "Ben")
    assert len({ann.id, *(ben.id for ben in bens)}) == 4
    assert database.read(accounts.named, "Ann").id == ann.id


def test_only_its_owner_may_read_the_file(tmp_path):
    with closing(Database(file_url(tmp_path / "new" / "club?.sqlite"))) as database:
        database.upgrade()
        make(database, "Sam")
        assert {path.stat().st_mode & 0o77 for path in (tmp_path / "new").iterdir()} == {0}


@pytest.mark.parametrize(
    "written", ["mysql://u:secret@h/d", "secret", "sqlite://", "postgres://h:x"]
)
def test_a_bad_address_is_refused_without_being_quoted(written):
    with pytest.raises(PipspeakError, match=r"^bad-database$"):
        read_url(written)
