from itertools import combinations

import numpy as np
import pytest
from payoutlab.python_models.stack import bases, layers
from payoutlab.python_models.stack.candidates import search_candidates
from payoutlab.python_models.stack.genetic import choose_features, information_value
from payoutlab.python_models.stack.mic import mic
from payoutlab.python_models.stack.upper import fit_upper_layers
from sklearn.metrics import mutual_info_score

from tests.python_models.test_walk_forward import QUICK, make_study


@pytest.mark.parametrize("seed", range(5))
def test_mic_is_near_the_best_of_all_grids(seed):
    random = np.random.default_rng(seed)
    feature = random.integers(12, size=40).astype(float)
    labels = (np.sin(feature) + random.normal(0, 0.5, 40) > 0).astype(float)
    # Forty rows allow nine cells, so four columns.
    best = max(
        mutual_info_score(labels, np.digitize(feature, cuts))
        for cuts in combinations(range(1, 12), 3)
    )
    assert mic(feature, labels) == pytest.approx(best / np.log(2), abs=0.02)


def test_mic_of_a_perfect_and_of_a_constant_feature():
    labels = np.arange(1000) // 125 % 2
    assert mic(np.arange(1000.0), labels) == pytest.approx(1)
    assert mic(np.ones(1000), labels) == pytest.approx(0)


def test_information_value_of_a_flag_and_the_gain_from_searching():
    flag, labels = np.repeat([0.0, 1.0], 500), np.repeat([1, 0, 1, 0], [100, 400, 300, 200])
    good, bad = np.array([100.5, 300.5]) / 400, np.array([400.5, 200.5]) / 600
    assert information_value(flag, labels, 5) == pytest.approx(
        ((good - bad) * np.log(good / bad)).sum()
    )
    band = ((np.arange(1000) >= 130) & (np.arange(1000) < 170)).astype(float)
    assert information_value(np.arange(1000.0), band, 40) > information_value(
        np.arange(1000.0), band, 0
    )


def test_the_genetic_search_finds_the_useful_features_and_judges_each_set_once():
    judged = []

    def fitness(columns):
        judged.append(tuple(columns))
        return (columns < 3).sum() - 0.5 * (columns >= 3).sum()

    assert choose_features(10, fitness, 20, 25).tolist() == [0, 1, 2]
    assert len(judged) == len(set(judged))


def test_noise_is_not_chosen_for_being_uncorrelated():
    random = np.random.default_rng(0)
    labels = random.integers(2, size=2000)
    shared = labels + random.normal(size=2000)
    scores = np.array(
        [shared + random.normal(0, 0.1, 2000) for _ in range(6)] + [random.normal(size=2000)]
    )
    table = bases.compare(scores, labels, list("abcdefg"))
    assert table.coefficient.idxmax() == 6
    assert table.base.count() == 5
    assert np.isnan(table.base[6])


def test_the_upper_layers_take_a_missing_output():
    outputs = np.random.default_rng(0).random((400, 2))
    upper = fit_upper_layers(outputs, (outputs.sum(axis=1) > 1).astype(float))
    low, high = upper(np.array([[0.1, np.nan], [0.9, np.nan]]))
    assert low < high


def test_the_best_firms_do_not_tie():
    outputs = np.random.default_rng(0).random((400, 2))
    upper = fit_upper_layers(outputs, (outputs.sum(axis=1) > 1.5).astype(float))
    best = np.linspace(0.99, 0.999, 10)
    assert (np.diff(upper(np.column_stack([best, best]))) > 0).all()


def test_the_upper_layers_see_no_row_that_a_base_was_fitted_or_chosen_on(monkeypatch):
    study = make_study(range(2010, 2017))
    searches = {year: search_candidates(study.fold(year, QUICK)).tables for year in (2014, 2015)}
    fold, asked, past_upper = study.fold(2016, QUICK), [], []
    inputs = bases.Candidate.inputs

    def recording(candidate, rows):
        asked.append(frozenset(rows))
        return inputs(candidate, rows)

    def upper(outputs, labels):
        past_upper.append(len(labels))
        return fit_upper_layers(outputs, labels)

    monkeypatch.setattr(bases.Candidate, "inputs", recording)
    # A refit may see those rows: it scores only the cohorts.
    monkeypatch.setattr(bases.Candidate, "refit", lambda candidate: np.sum)
    monkeypatch.setattr(layers, "fit_simpler_models", lambda search, best: {})
    monkeypatch.setattr(layers, "fit_upper_layers", upper)
    result = layers.fit_stack(fold, searches).tables
    upper_rows = asked[-1]
    assert [len(upper_rows)] == past_upper
    assert set(fold.rows.year[list(upper_rows)]) == {2015}
    assert all(rows == upper_rows or not rows & upper_rows for rows in asked)
    assert len(result["stack_choices"]) == 72
    found = searches[2015]
    assert found["stack_votes"].query("is_selected").feature.tolist()[:3] == ["x0", "x1", "x2"]
    assert found["stack_votes"].is_selected.sum() + len(found["stack_formulas"]) == 100


def test_a_firm_with_several_dates_falls_in_one_half():
    fold = make_study(range(2010, 2013), months=3).fold(2012, QUICK)
    choosing, fitting = (set(fold.rows.code[rows]) for rows in layers._halves_of_last_year(fold))
    assert (len(choosing), len(fitting), choosing & fitting) == (150, 150, set())


def test_a_search_copes_with_a_very_rare_event():
    study = make_study(range(2010, 2013), firms=20_000, rate=0.001)
    assert len(search_candidates(study.fold(2012, QUICK)).tables["stack_candidates"]) == 36
