"""Search budgets. Effort changes how long each step searches, never which steps run."""

from dataclasses import dataclass

SEED = 1234


@dataclass(frozen=True)
class Effort:
    tuning_trials: int


EFFORTS = {
    "quick": Effort(tuning_trials=6),
    "standard": Effort(tuning_trials=20),
    "thorough": Effort(tuning_trials=60),
}
