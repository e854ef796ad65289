"""The random generator."""

from collections import Counter

from opents_cli.core.chance import Chance


def draws(seed, count=20):
    chance = Chance(seed)
    return [chance.between(0, 999) for _ in range(count)]


def test_it_is_the_minimal_standard_generator():
    """The C++ standard gives this as the 10,000th value of `minstd_rand`."""
    chance = Chance(0)
    chance.state = 1
    for _ in range(10_000):
        chance.between(0, 1)
    assert chance.state == 399268537


def test_a_seed_has_one_sequence_and_neighbouring_seeds_are_unrelated():
    assert draws(7) == draws(7)
    assert len({tuple(draws(seed)) for seed in range(200)}) == 200
    assert 400 < sum(Chance(seed).between(0, 1) for seed in range(1000)) < 600


def test_both_bounds_are_included_in_either_order_and_all_is_equally_likely():
    chance = Chance(1)
    counts = Counter(chance.between(*bounds) for bounds in [(-2, 2), (2, -2)] * 2500)
    assert sorted(counts) == [-2, -1, 0, 1, 2]
    assert all(900 < count < 1100 for count in counts.values())


def test_percentages():
    chance = Chance(2)
    never, some, always = (sum(chance.percent(p) for _ in range(2000)) for p in (0, 25, 100))
    assert (never, always) == (0, 2000)
    assert 440 < some < 560
