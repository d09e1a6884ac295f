"""Seating and points, in memory."""

from itertools import combinations, product
from math import ceil
from random import Random

from whist.features.tournaments.pairing import pair
from whist.features.tournaments.points import Outcome, Total, earned
from whist.rules.scoring import places


def names(count):
    return [f"p{number}" for number in range(count)]


def check(tables, people, seat_count, blocks):
    assert sorted(person for table in tables for person in table) == sorted(people)
    sizes = [len(table) for table in tables]
    assert 1 <= min(sizes) <= max(sizes) <= min(seat_count, min(sizes) + 1)
    table_of = {person: number for number, table in enumerate(tables) for person in table}
    assert all(table_of[one] != table_of[other] for one, other in blocks)


def test_with_no_blocks_neighbours_share_the_fewest_tables():
    for count, seat_count in product(range(2, 201), range(2, 7)):
        tables = pair(people := names(count), seat_count, [])
        check(tables, people, seat_count, [])
        assert len(tables) == ceil(count / seat_count)
        assert [person for table in tables for person in table] == people


def test_blocks_are_kept_at_any_size():
    chance = Random(1)
    for count in range(2, 201):
        people, seat_count = names(count), chance.randint(2, 6)
        blocks = [chance.sample(people, 2) for _ in range(chance.choice([1, count // 4, count]))]
        tables = pair(people, seat_count, blocks)
        check(tables, people, seat_count, blocks)
        if count > 40:
            assert len(tables) == ceil(count / seat_count)


def fits(people, table_count, seat_count, blocks):
    for choice in product(range(table_count), repeat=len(people)):
        sizes, table_of = (
            list(map(choice.count, range(table_count))),
            dict(zip(people, choice, strict=True)),
        )
        if max(sizes) <= min(seat_count, min(sizes) + 1) and all(
            table_of[a] != table_of[b] for a, b in blocks
        ):
            return True
    return False


def test_a_table_is_added_only_when_no_seating_keeps_the_blocks():
    chance = Random(2)
    for _ in range(100):
        people, seat_count = names(chance.randint(2, 6)), chance.randint(2, 6)
        blocks = [two for two in combinations(people, 2) if chance.random() < 0.35]
        tables = pair(people, seat_count, blocks)
        check(tables, people, seat_count, blocks)
        assert not any(fits(people, fewer, seat_count, blocks) for fewer in range(1, len(tables)))


def test_people_who_all_block_each_other_sit_alone():
    people = names(60)
    assert sorted(pair(people, 4, combinations(people, 2))) == sorted([each] for each in people)


def test_a_block_moves_as_few_people_as_it_must():
    assert pair("abcdefghijkl", 4, ["ab"]) == [list("acde"), list("bfgh"), list("ijkl")]


def test_every_pair_of_rivals_shares_one_point_unless_both_forfeit():
    chance = Random(3)
    for count in range(2, 201):
        rivals = [Outcome(chance.randint(-9, 9), chance.random() < 0.2) for _ in range(count)]
        totals, forfeits = earned(rivals), sum(each.forfeit for each in rivals)
        assert (
            sum(total.points for total in totals)
            == (count * (count - 1) - forfeits * (forfeits - 1)) / 2
        )
        assert all(
            max(total) <= 0 for total, each in zip(totals, rivals, strict=True) if each.forfeit
        )
        assert places(totals) == [1 + sum(other > total for other in totals) for total in totals]


def test_points_come_before_score():
    rivals = [Outcome(10, False), Outcome(90, True), Outcome(10, False), Outcome(-4, False)]
    assert earned(rivals) == [(2.5, 10), (0, 0), (2.5, 10), (1, -4)]
    assert places([Total(2, 5), Total(1.5, 99), Total(2, 5), Total(2, 6)]) == [2, 4, 2, 1]
