from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd
import pytest
from joblib import parallel_config
from payoutlab.python_models.effort import EFFORTS
from payoutlab.python_models.fold import CannotFit, Study
from payoutlab.python_models.scoring import best_f1_threshold
from payoutlab.python_models.tuned import FORECAST_FEATURE
from payoutlab.python_models.walk_forward import BUILDS_ON, LEARNERS, fit_missing, plan
from scipy.special import expit

from payoutlab.dbt_bridge.fit_cache import FitCache

QUICK = EFFORTS["quick"]


def make_study(years=range(2010, 2016), firms=300, rate=0.3, months=1):
    """Each year is fitted at the end of May, and decides then and at the next month-ends."""
    random = np.random.default_rng(0)
    rows = pd.DataFrame(
        [
            (year, pd.Timestamp(year, 5, 31), day, f"{code:04d}")
            for year in years
            for day in pd.date_range(f"{year}-05-31", periods=months, freq="ME")
            for code in range(firms)
        ],
        columns=["year", "fit_date", "decision_date", "code"],
    )
    features = pd.DataFrame(random.normal(size=(len(rows), 12))).add_prefix("x")
    leaning = features.x0 + features.x1 + 0.7 * features.x2 + random.normal(size=len(rows))
    rows["label"] = (leaning > leaning.quantile(1 - rate)).astype(float)
    rows["label_known_on"] = rows.fit_date + pd.Timedelta(days=340)
    rows["has_forecast"] = False
    return Study("s", rows, features, ())


def fit(study, store, learners=("ensemble",)):
    tasks = plan(study, learners, QUICK, "v")
    return tasks, sorted(task.year for task, _ in fit_missing(tasks, {"s": study}, QUICK, store))


def test_a_fold_holds_only_what_was_decided_and_disclosed_by_its_fit_date():
    study = make_study(months=3)
    study.rows.loc[0, "label_known_on"] = pd.Timestamp("2012-05-31")
    study.rows.loc[1, "label_known_on"] = pd.Timestamp("2012-06-01")
    fold = study.fold(2012, QUICK)
    assert fold.rows.label.notna()[:2].tolist() == [True, False]
    assert fold.rows.decision_date.max().date() == fold.fit_date == date(2012, 5, 31)
    assert fold.rows.label[fold.rows.year == 2012].isna().all()
    cohorts = study.cohorts(fold)
    assert [cohort.decision_date.month for cohort in cohorts] == [5, 6, 7]
    assert not any("label" in cohort.rows for cohort in cohorts)


def test_a_fold_keeps_the_features_seen_since_the_fit_before():
    study = make_study(range(2010, 2013), months=3)
    day = study.rows.decision_date
    study.features.loc[day > "2011-05-31", "x3"] = np.nan
    study.features.loc[day.dt.month == 5, "x4"] = np.nan
    study.features.loc[day <= "2012-05-31", "x5"] = np.nan
    assert set(study.features) - set(study.fold(2012, QUICK).features) == {"x3", "x5"}


def test_a_fit_needs_no_rows_on_its_own_date(tmp_path):
    study, store = make_study(range(2010, 2012), months=3), FitCache(tmp_path)
    study = replace(study, rows=study.rows.query("decision_date > fit_date"))
    (first, second), _ = fit(study, store)
    assert "too few" in store.record(first.fingerprint)["skip_reason"]
    assert second.fit_date == date(2011, 5, 31)
    scored = store.read(second.fingerprint)["predictions"].decision_date.value_counts()
    assert scored.to_dict() == {date(2011, 6, 30): 300, date(2011, 7, 31): 300}


@pytest.mark.parametrize(
    ("column", "complaint"), [("fit_date", "one fit_date"), ("decision_date", "a later fit")]
)
def test_a_study_refuses_a_calendar_that_could_leak(column, complaint):
    study = make_study()
    study.rows.loc[0, column] -= pd.Timedelta(days=1)
    with pytest.raises(ValueError, match=complaint):
        replace(study)


def test_nothing_that_came_later_moves_any_learners_results(tmp_path):
    """June's are the same when July is scrambled, August deleted and late labels flipped."""
    study = make_study(range(2010, 2014), firms=60, months=4)
    rows, features = study.rows, study.features.iloc[:, :5].copy()
    rows.loc[rows.index[::10], "label_known_on"] = pd.Timestamp("2013-06-01")
    # Nobody has a forecast in one of the months.
    rows["has_forecast"] = (rows.index % 12 > 0) & (rows.decision_date != "2013-05-31")
    features[FORECAST_FEATURE] = features.x0.where(rows.has_forecast)
    study = Study("s", rows, features, ("x0", "x1", FORECAST_FEATURE))

    changed_rows, changed_features = rows.copy(), features.copy()
    is_late, is_july = rows.label_known_on > "2013-05-31", rows.decision_date == "2013-07-31"
    changed_rows.loc[is_late, "label"] = 1 - rows.label
    changed_rows.loc[is_july, "has_forecast"] = ~rows.has_forecast
    changed_features[is_july] = 9 - 5 * features[is_july].fillna(0)
    changed_rows = changed_rows[changed_rows.decision_date < "2013-08-01"]
    changed = replace(study, rows=changed_rows, features=changed_features)

    store, learners = FitCache(tmp_path), [name for name in LEARNERS if name != "stack_search"]
    effort = replace(QUICK, tuning_trials=2, population=2, generations=1)

    def results(study):
        planned = plan(study, learners, effort, "v")
        tasks = [task for task in planned if task.year == 2013 and task.learner in learners]
        needs = [need for task in tasks for need in task.needs]
        list(fit_missing(needs + tasks, {"s": study}, effort, store))
        return {task.learner: store.read(task.fingerprint) for task in tasks}

    before, after = results(study), results(changed)
    for learner in learners:
        assert date(2013, 6, 30) in set(before[learner]["predictions"].decision_date)
        assert not before[learner]["predictions"].equals(after[learner]["predictions"])
        for name, table in before[learner].items():
            pd.testing.assert_frame_equal(
                up_to_june(table), up_to_june(after[learner][name]), check_exact=True
            )

    stack = before["adaptive_stack"]
    totals = stack["contributions"].groupby(["decision_date", "code"]).contribution.sum()
    probabilities = stack["predictions"].query("model == 'adaptive_stack'").probability
    np.testing.assert_allclose(expit(totals), probabilities, atol=1e-12)


def up_to_june(table):
    if "decision_date" in table:
        return table[table.decision_date <= date(2013, 6, 30)].reset_index(drop=True)
    return table


def test_a_new_cohort_changes_its_fits_fingerprint_but_not_the_searchs():
    study = make_study(range(2010, 2012), months=2)
    shorter = replace(study, rows=study.rows[study.rows.decision_date < "2011-06-01"])
    before, after = (set(plan(each, ["adaptive_stack"], QUICK, "v")) for each in (shorter, study))
    assert [(task.learner, task.year) for task in after - before] == [("adaptive_stack", 2011)]


def test_only_folds_that_can_see_a_change_are_refitted(tmp_path):
    store = FitCache(tmp_path)
    assert fit(make_study(), store)[1] == list(range(2010, 2016))
    study = make_study()
    assert fit(study, store)[1] == []
    in_2013 = study.rows.index[study.rows.year == 2013][0]
    study.rows.loc[in_2013, "label"] = 1 - study.rows.label[in_2013]
    assert fit(study, store)[1] == [2014, 2015]
    study.features.loc[in_2013, "x0"] = 9
    assert fit(study, store)[1] == [2013, 2014, 2015]


@pytest.mark.parametrize("name", ["predictions.parquet", "fit.json"])
def test_a_damaged_fit_is_made_again(tmp_path, name):
    store = FitCache(tmp_path)
    tasks, _ = fit(make_study(), store)
    before = store.table(tasks[-1].fingerprint, "predictions").read_bytes()
    file = tmp_path / tasks[-1].fingerprint / name
    file.write_bytes(file.read_bytes().replace(b"0", b"1", 1))
    assert fit(make_study(), store)[1] == [2015]
    assert store.table(tasks[-1].fingerprint, "predictions").read_bytes() == before


def test_unused_fits_are_dropped_beyond_the_limit(tmp_path, monkeypatch):
    store = FitCache(tmp_path)
    tasks, _ = fit(make_study(), store)
    monkeypatch.setattr("payoutlab.dbt_bridge.fit_cache.MAX_UNUSED_BYTES", 0)
    store.prune({tasks[-1].fingerprint})
    assert [folder.name for folder in tmp_path.iterdir()] == [tasks[-1].fingerprint]


def test_row_order_and_workers_do_not_change_predictions(tmp_path):
    study, learners = make_study(range(2010, 2013)), ["ensemble", "xgboost", "random_forest", "svm"]
    one, two = FitCache(tmp_path / "one"), FitCache(tmp_path / "two")
    tasks, _ = fit(study, one, learners)
    shuffled = Study(
        "s", study.rows.sample(frac=1, random_state=1), study.features.iloc[:, ::-1], ()
    )
    with parallel_config(n_jobs=2):
        assert fit(shuffled, two, learners)[0] == tasks
    for task in tasks[-4:]:
        first, second = (
            pd.read_parquet(s.table(task.fingerprint, "predictions")) for s in (one, two)
        )
        pd.testing.assert_frame_equal(first, second, check_exact=True)


@pytest.mark.slow
def test_parts_that_are_shared_out_on_a_cluster_change_no_table(tmp_path):
    distributed = pytest.importorskip("distributed")
    study, learners = make_study(range(2010, 2014)), ["adaptive_stack", "xgboost"]
    here, there = FitCache(tmp_path / "here"), FitCache(tmp_path / "there")
    tasks, _ = fit(study, here, learners)
    with (
        distributed.Client(n_workers=2, threads_per_worker=1, dashboard_address=None),
        parallel_config(backend="dask", n_jobs=-1),
    ):
        fit(study, there, learners)
    assert "contributions" in here.read(tasks[-2].fingerprint)
    for task in tasks:
        for name, table in here.read(task.fingerprint).items():
            shared_out = there.read(task.fingerprint)[name]
            pd.testing.assert_frame_equal(table, shared_out, check_exact=True)


@pytest.mark.parametrize("learner", [name for name in LEARNERS if name not in BUILDS_ON])
def test_too_few_events_give_a_reason_and_no_model(learner):
    with pytest.raises(CannotFit, match=r"too few|no management forecasts"):
        LEARNERS[learner](make_study(rate=0.005).fold(2015, QUICK))


def test_no_features_means_no_model():
    study = make_study()
    study.features.loc[:, :] = np.nan
    with pytest.raises(CannotFit, match="no feature"):
        LEARNERS["ensemble"](study.fold(2015, QUICK))


def test_the_f1_threshold_never_splits_a_tie():
    probabilities = np.array([0.9, 0.5, 0.5, 0.5, 0.5, 0.1])
    assert best_f1_threshold(probabilities, np.array([1, 1, 0, 0, 0, 0])) == 0.9
    assert best_f1_threshold(probabilities, np.array([1, 1, 1, 1, 0, 0])) == 0.5
