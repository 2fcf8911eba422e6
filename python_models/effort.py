"""Search budgets. Effort changes how long each step searches, never which steps run."""

from dataclasses import dataclass

SEED = 1234


@dataclass(frozen=True)
class Effort:
    """One level of effort.

    Attributes:
        tuning_trials: Optuna's trials per model and year.
        base_trials: The same for a base of the stack, whose defaults are the first.
        population, generations: Of the genetic search for a candidate's features. Binning and
            formula breeding scale with them.
        race_rows: The subsample on which feature sets race.
        fit_rows: The most training rows that a candidate is given.
        shapley_orders: Sampled orders of the features per firm in the stack's attributions.
            Each is walked forwards and backwards.
        outlook_rounds: The outlook's trees per model. Its network's epochs scale with them.
    """

    tuning_trials: int
    base_trials: int
    population: int
    generations: int
    race_rows: int
    fit_rows: int
    shapley_orders: int
    outlook_rounds: int


EFFORTS = {
    "quick": Effort(6, 2, 3, 2, race_rows=400, fit_rows=1500, shapley_orders=1, outlook_rounds=50),
    "standard": Effort(
        20, 10, 8, 5, race_rows=800, fit_rows=4000, shapley_orders=1, outlook_rounds=200
    ),
    "thorough": Effort(
        60, 30, 20, 12, race_rows=1500, fit_rows=8000, shapley_orders=4, outlook_rounds=600
    ),
}
