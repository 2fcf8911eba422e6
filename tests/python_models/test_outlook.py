"""The outlook's engine, on made-up firms whose true chances are known."""

from dataclasses import replace
from itertools import zip_longest

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from payoutlab.python_models.effort import EFFORTS
from payoutlab.python_models.outlook import walk
from payoutlab.python_models.outlook.coverage import range_levels, ranges_held
from payoutlab.python_models.outlook.distribution import (
    EXCEEDS,
    KNOTS,
    Distributions,
    knots,
    passed_knots,
)
from payoutlab.python_models.outlook.history import History
from payoutlab.python_models.outlook.season import season_shifts
from scipy import stats
from scipy.special import expit, logit
from sklearn.metrics import roc_auc_score

NEVER = pd.Timestamp("2200-01-01")


def make_history(firms=150, years=4):
    """Each firm pays 1, or 1.2 with a chance that its first feature sets."""
    random = np.random.default_rng(0)
    cohorts = pd.MultiIndex.from_product(
        [range(2010, 2010 + years), map(str, range(firms))], names=["year", "code"]
    ).to_frame(index=False)
    cohorts["fiscal_year_end"] = pd.to_datetime(cohorts.year.astype(str) + "-12-31")
    cohorts["signal"] = random.normal(size=len(cohorts))
    outcomes = cohorts[["code", "fiscal_year_end"]].assign(
        known_on=cohorts.fiscal_year_end + pd.Timedelta(days=20),
        replaced_on=NEVER,
        base_dps=1 + 0.2 * (random.random(len(cohorts)) < expit(2 * cohorts.signal)),
    )
    rows = cohorts.merge(pd.DataFrame({"months_to_go": range(12)}), how="cross")
    months = rows.fiscal_year_end.dt.to_period("M") - rows.months_to_go
    rows["decision_date"] = months.dt.to_timestamp(how="end").dt.normalize()
    rows = rows.sort_values(["decision_date", "code"], ignore_index=True).assign(
        anchor=1.0, unit=1.0, last_base_dps=1.0, guided_base_dps=np.nan, declared_base_dps=np.nan
    )
    features = np.column_stack([rows.signal, random.normal(size=len(rows))]).astype("float32")
    return History(rows, features, ["signal__x", "noise__x"], outcomes)


def run(history):
    dates = history.fit_dates()
    fits = [
        walk.fit_and_score(walk.period(history, day, next_day), None, EFFORTS["quick"])
        for day, next_day in zip_longest(dates, dates[1:])
    ]
    return walk.forecasts(history, np.vstack([scores for _, scores in fits])), fits[-1][0]


@pytest.fixture(scope="module")
def fitted():
    history = make_history()
    return history, *run(history)


def test_it_finds_the_signal_and_gives_it_as_the_reason(fitted):
    history, forecasts, model = fitted
    rows = history.rows.join(history.first_outcomes).loc[forecasts.index]
    rose = rows.base_dps > 1
    assert roc_auc_score(rose, forecasts.p_rise) > roc_auc_score(rose, rows.signal) - 0.02
    assert forecasts.p_rise.mean() == pytest.approx(rose.mean(), abs=0.06)
    assert forecasts.p_beat.isna().all()
    effects = [
        {e["topic"]: e["effect"] for e in firm} for firm in walk.latest_effects(history, model)
    ]
    effects = pd.DataFrame(effects)
    assert np.corrcoef(effects.signal, history.rows.signal.tail(len(effects)))[0, 1] > 0.9
    assert effects.noise.abs().mean() < effects.signal.abs().mean() / 3


def test_no_forecast_moves_when_the_future_is_deleted(fitted):
    history, forecasts, _ = fitted
    day = pd.Timestamp("2012-06-30")
    known = history.rows.decision_date <= day
    past, _ = run(
        History(
            history.rows[known],
            history.features[known],
            history.feature_names,
            history.outcomes[history.outcomes.known_on <= day],
        )
    )
    assert len(past) > 2000
    pd.testing.assert_frame_equal(past, forecasts.loc[past.index], check_exact=True)


def test_a_fit_sees_a_correction_only_once_it_is_made():
    history = make_history(years=2)
    made_on = pd.Timestamp("2011-03-31")
    first = history.outcomes.head(150)
    versions = [first.assign(replaced_on=made_on), first.assign(known_on=made_on, base_dps=9)]
    history = replace(history, outcomes=pd.concat(versions))
    assert history.training_rows(made_on - pd.Timedelta(days=1)).base_dps.max() == 1.2
    assert set(history.training_rows(made_on).base_dps) == {9}


def test_too_few_firms_give_no_fit():
    assert make_history(firms=30, years=3).fit_dates() == []


def curves_of(survival, anchor, unit=1.0, floor=0.0):
    anchor, unit, floor = (np.array([each], float) for each in (anchor, unit, floor))
    return Distributions(np.array([survival]), knots(anchor, unit), anchor, floor)


def test_quantiles_and_chances_agree_with_scipy():
    truth = stats.lognorm(0.3, scale=1.1)
    curves = curves_of(truth.sf(knots(np.ones(1), np.ones(1))[0]), 1)
    low, high = curves.likely_range(0.8)
    found = [*low, *curves.quantile(0.5), *high]
    assert found == pytest.approx(truth.ppf([0.1, 0.5, 0.9]), rel=0.015)
    assert curves.chance_of_cut(np.array([0.85])) == pytest.approx(truth.cdf(0.85), abs=0.01)


def test_a_mass_at_the_anchor_takes_the_range_in():
    """5% pay half, 75% the anchor, and 20% more."""
    paid = np.array([0.5] * 5 + [1] * 75 + list(np.linspace(1.05, 2, 20)))
    curves = curves_of(passed_knots(paid, np.ones(100), np.ones(100)).mean(axis=0), 1)
    low, high = curves.likely_range(0.8)
    assert [*low, *curves.quantile(0.5)] == [1, 1]
    assert ((low <= paid) & (paid <= high)).mean() == pytest.approx(0.8, abs=0.011)


@given(
    st.lists(st.floats(0, 1), min_size=KNOTS, max_size=KNOTS),
    st.sampled_from([0, 0.03, 50]),
    st.sampled_from([0, 0.01, 0.03, 60]),
    st.sampled_from([0, 0.03, 40]),
)
def test_the_figures_agree_with_each_other(chances, anchor, floor, last):
    survival = np.sort(chances)[::-1]
    survival[: EXCEEDS * (anchor == 0)] = 1
    curves, last = curves_of(survival, anchor, max(anchor, 0.01), floor), np.array([last], float)
    (low, high), expected = curves.likely_range(0.8), curves.quantile(0.5)
    rise, cut = curves.chance_of_rise(last), curves.chance_of_cut(last)
    assert floor <= low <= expected <= high
    assert min(rise, cut) >= -1e-12
    assert rise + cut <= 1 + 1e-12
    assert cut == 0 or (floor + last > 0 and floor < last)
    assert rise > 0.499 or expected <= last * 1.002


def test_a_season_is_followed_from_the_day_that_its_outcomes_are_known():
    """400 December firms were given 43%, and 67% raised. Three March firms are still open."""
    days = pd.to_datetime(["2021-10-31"] * 400 + ["2022-01-31", "2022-02-28", "2022-02-28"])
    rows = pd.DataFrame(
        {
            "decision_date": days,
            "code": range(403),
            "fiscal_year_end": pd.to_datetime(
                ["2021-12-31"] * 400 + ["2022-03-31"] * 2 + ["2022-12-31"]
            ),
            "months_to_go": [2] * 400 + [2, 1, 10],
            "known_on": pd.to_datetime(["2022-02-14"] * 400 + [None] * 3),
        }
    )
    shifts = season_shifts(rows, np.full(403, logit(0.43)), np.arange(403) < 268)
    assert not shifts[:401].any()
    assert expit(logit(0.43) + shifts[401]) == pytest.approx(0.66, abs=0.02)
    assert shifts[402] == 0


def test_ranges_widen_after_they_have_held_too_seldom():
    count = 20_000
    ones = np.ones(count)
    amounts = knots(ones, ones)
    curves = Distributions(stats.norm(1, 0.2).sf(amounts), amounts, ones, 0 * ones)
    days = pd.to_datetime(np.repeat(["2020-01-31", "2021-01-31"], count // 2))
    rows = pd.DataFrame({"decision_date": days, "known_on": days + pd.Timedelta(days=90)})
    normal = np.random.default_rng(0).normal(size=count)
    calm, wild = (range_levels(rows, ranges_held(curves, 1 + s * normal)) for s in (0.1, 0.3))
    assert calm[0] == wild[0]
    assert (calm[-1], wild[-1]) == (0.8, 0.88)
