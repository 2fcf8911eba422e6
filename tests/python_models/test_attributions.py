"""The learners' own attributions against shap's, and the stack's against worked examples."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import lightgbm
import numpy as np
import pytest
import shap
import xgboost
from payoutlab.python_models import ensemble
from payoutlab.python_models.catalogue import BASELINE
from payoutlab.python_models.scaling import find_flags, ranked_within_date, standardised_within_date
from payoutlab.python_models.stack.attribution import rescoring_changed_rows, shapley_values
from payoutlab.python_models.walk_forward import LEARNERS
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from tests.python_models.test_walk_forward import QUICK, make_study


@pytest.fixture
def fold_and_cohort():
    study = make_study(range(2010, 2013), firms=150)
    study.features.loc[::7, "x1"] = np.nan
    fold = study.fold(2012, QUICK)
    return fold, study.cohorts(fold)[0]


def record_models(monkeypatch, owner, name):
    models, train = [], getattr(owner, name)

    def recording(*arguments):
        models.append(train(*arguments))
        return models[-1]

    monkeypatch.setattr(owner, name, recording)
    return models


def tree_shap(trees, rows):
    explainer = shap.TreeExplainer(trees)
    # Otherwise shap hands the work back to the library that is being checked.
    explainer.model.model_type = "internal"
    # shap's own base value for XGBoost is off in this mode; `published_parts` checks the sum.
    return explainer.shap_values(rows, check_additivity=False)


def published_parts(model, scored, cohort):
    """The features' contributions, once they are seen to add up to the log-odds."""
    parts = scored["contributions"].pivot(index="code", columns="feature", values="contribution")
    parts = parts.reindex(columns=[*cohort.features, BASELINE]).fillna(0).to_numpy()
    probabilities = scored["predictions"].query("model == @model").probability
    np.testing.assert_allclose(parts.sum(axis=1), logit(probabilities), atol=1e-5)
    return parts[:, :-1]


def test_shap_agrees_with_the_ensembles_tree_and_additive_parts(fold_and_cohort, monkeypatch):
    fold, cohort = fold_and_cohort
    boosters = record_models(monkeypatch, lightgbm, "train")
    regressions = record_models(monkeypatch, LogisticRegression, "fit")
    scored = LEARNERS["ensemble"](fold).score(cohort)

    ranks = ranked_within_date(cohort)
    training = ensemble._bent(ranked_within_date(fold)[fold.rows.label.notna()]).astype("float64")
    background = shap.maskers.Independent(training, max_samples=len(training))
    linear = shap.LinearExplainer(regressions[0], background).shap_values(ensemble._bent(ranks))
    lines, bends = np.split(linear, 2, axis=1)
    expected = (tree_shap(boosters[0], ranks) + lines + bends) / 2
    np.testing.assert_allclose(published_parts("ensemble", scored, cohort), expected, atol=1e-9)


def test_shap_agrees_with_xgboosts_attributions(fold_and_cohort, monkeypatch):
    fold, cohort = fold_and_cohort
    boosters = record_models(monkeypatch, xgboost, "train")
    scored = LEARNERS["xgboost"](fold).score(cohort)
    # The last two are the variants on longer windows.
    expected = tree_shap(boosters[-3], standardised_within_date(cohort, find_flags(fold)))
    np.testing.assert_allclose(published_parts("xgboost", scored, cohort), expected, atol=1e-5)


def test_sampled_values_split_pairs_evenly_add_up_and_repeat():
    def pair(rows):
        return 2 * rows[:, 0] + rows[:, 1] * rows[:, 2] + 7

    one_firm = shapley_values(lambda: pair, np.array([[1.0, 2, 3]]), np.zeros(3), 1)
    assert one_firm.tolist() == [[2, 3, 3, 7]]
    # Fifteen features need two tasks each way.
    rows = np.arange(30.0).reshape(2, 15)
    sums = shapley_values(lambda: partial(np.sum, axis=1), rows, np.zeros(15), 2)
    np.testing.assert_array_equal(sums[:, :15], rows)

    def triple(_):
        return shapley_values(lambda: partial(np.prod, axis=1), np.ones((900, 3)), np.zeros(3), 1)

    with ThreadPoolExecutor(2) as threads:
        values, again = threads.map(triple, range(2))
    np.testing.assert_array_equal(values, again)
    np.testing.assert_array_equal(values.sum(axis=1), 1)
    # One order gives a firm's three features 1/2, 1/2 and 0. Only differing orders average out.
    np.testing.assert_allclose(values.mean(axis=0), [1 / 3, 1 / 3, 1 / 3, 0], atol=0.03)


def test_only_the_rows_that_changed_are_scored_again():
    asked = []

    def total(rows):
        asked.append(len(rows))
        return rows.sum(axis=1)

    score, rows = rescoring_changed_rows(total), np.ones((3, 2))
    first = score(rows)
    rows[1, 0] = 5
    assert (first.tolist(), score(rows).tolist()) == ([2, 2, 2], [2, 6, 2])
    assert (score(rows).tolist(), score(rows[1:]).tolist()) == ([2, 6, 2], [6, 2])
    assert asked == [3, 1, 2]
