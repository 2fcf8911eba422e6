"""The whole stack for one test year, against the plain version, on one core each."""

import pandas as pd
from payoutlab.python_models.effort import EFFORTS
from payoutlab.python_models.scoring import auc
from payoutlab.python_models.stack.candidates import search_candidates
from payoutlab.python_models.stack.layers import fit_stack
from threadpoolctl import threadpool_limits

from benchmarks.measuring import published_study, timed
from benchmarks.plain_stack import plain_stack

YEAR, EFFORT = 2019, EFFORTS["standard"]


def main() -> None:
    study = published_study("cn_stock_dividend")
    fold = study.fold(YEAR, EFFORT)
    [cohort] = study.cohorts(fold)
    labels = (
        study.rows[study.rows.year == YEAR].sort_values("code").label.astype("float64").to_numpy()
    )
    is_known = labels >= 0

    def ours() -> pd.Series:
        searches = {
            year: search_candidates(study.fold(year, EFFORT)).tables
            for year in (YEAR - 2, YEAR - 1)
        }
        predictions = fit_stack(fold, searches).score(cohort)["predictions"]
        return predictions.query("model == 'adaptive_stack'").probability

    with threadpool_limits(1):
        seconds, scores = timed(ours)
        total, (plain_scores, preparing, searching) = timed(lambda: plain_stack(fold, cohort))
    # Ours prepares two searches, with six times the candidates.
    estimate = total + preparing + 5 * searching
    print(f"ours: {seconds:.0f} s, AUC {auc(labels[is_known], scores.to_numpy()[is_known]):.3f}")
    print(f"plain: {total:.0f} s, AUC {auc(labels[is_known], plain_scores[is_known]):.3f}")
    print(f"with all candidates {estimate:.0f} s: {estimate / seconds:.1f} times ours")
