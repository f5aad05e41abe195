from random import Random

from pytest import approx

from nucleum.tools.study.statistics import beyond_noise, difference, mean, rate


def test_a_rate_has_wilsons_interval():
    """Newcombe (1998), table I."""
    for hits, games, low, high in [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)]:
        found = rate([1] * hits + [0] * (games - hits))
        assert (found.low, found.high) == approx((low, high), abs=1e-4)


def test_a_mean_has_students_interval():
    """With 9 degrees of freedom, t is 2.262. These ten have a standard error of 1."""
    found = mean([7, 13] * 5)
    assert (found.low, found.high) == approx((10 - 2.262, 10 + 2.262), abs=2e-3)
    assert mean([4]).low is None


def test_three_games_have_the_t_of_the_tables():
    assert (mean([-1, 0, 1]).high or 0) * 3**0.5 == approx(4.303, abs=0.001)


def test_pairing_by_seed_finds_a_small_steady_difference():
    rng = Random(0)
    luck = {seed: rng.gauss(100, 30) for seed in range(50)}
    gap, chance = difference({seed: each + 2 + rng.gauss(0, 1) for seed, each in luck.items()}, luck)
    assert gap.low < 2 < gap.high < 3 and chance < 0.001


def test_noise_is_seldom_called_a_difference():
    rng = Random(0)

    def study():
        samples = ([{seed: rng.random() < 0.3 for seed in range(40)} for _ in "ab"] for _ in range(10))
        return beyond_noise({row: difference(*pair)[1] for row, pair in enumerate(samples)})

    assert sum(bool(study()) for _ in range(200)) <= 0.075 * 200
