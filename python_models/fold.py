"""What a learner may see: a fold to train on, and then one cohort at a time to score."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import pandas as pd
from payoutlab.python_models.effort import Effort

MIN_TRAINING_ROWS = 100
MIN_TRAINING_EVENTS = 15
MIN_FEATURE_COVERAGE = 0.05

ROW_COLUMNS = [
    "year",
    "fit_date",
    "decision_date",
    "code",
    "has_forecast",
    "label",
    "label_known_on",
]

Tables = dict[str, pd.DataFrame]


class CannotFit(Exception):
    """The fold's data does not support this learner; the message tells the user why."""


@dataclass(frozen=True)
class Study:
    """A whole panel, future included. Learners never see one: they are given a `Fold`.

    Attributes:
        rows: The `ROW_COLUMNS` of each decision, unique by `decision_date` and `code`. `year`
            and `fit_date` name the fit that scores it.
        features: One column per feature, aligned with `rows`.
        paper_features: Those that the Japanese paper uses; empty for a study that does not
            follow it.
    """

    name: str
    rows: pd.DataFrame
    features: pd.DataFrame
    paper_features: tuple[str, ...]

    def __post_init__(self) -> None:
        if (self.rows.groupby("year").fit_date.nunique() != 1).any():
            raise ValueError(f"{self.name}: each year needs exactly one fit_date")
        if not (self.rows.fit_date <= self.rows.decision_date).all():
            raise ValueError(f"{self.name}: a decision cannot be scored by a later fit")
        # In one block, which pandas slices many times faster than a column at a time.
        values = self.features.to_numpy("float32", na_value=np.nan)
        finite = np.where(np.isfinite(values), values, np.float32("nan"))
        block = pd.DataFrame(finite, self.features.index, self.features.columns)
        object.__setattr__(self, "features", block)

    def fold(self, year: int, effort: Effort) -> "Fold":
        fit_date = pd.Timestamp(self.rows.fit_date[self.rows.year == year].iloc[0])
        chosen = self.rows[self.rows.decision_date <= fit_date]
        chosen = chosen.sort_values(["decision_date", "code"])
        rows, features = self._unlabelled(chosen)
        is_known = (chosen.label_known_on <= fit_date) & (chosen.year < year)
        labels = chosen.label.astype("float64").where(is_known).to_numpy()
        # A feature that recent firms lack cannot help to score the coming ones.
        is_recent = (chosen.year >= year - 1) & (chosen.decision_date > chosen.fit_date)
        is_latest = chosen.decision_date == chosen.decision_date.max()
        coverage = features[(is_recent | is_latest).to_numpy()].notna().mean()
        names = sorted(features.columns[coverage >= MIN_FEATURE_COVERAGE])
        return Fold(
            year=year,
            fit_date=fit_date.date(),
            rows=rows.assign(label=labels),
            features=features[names],
            paper_features=tuple(name for name in names if name in self.paper_features),
            follows_japanese_paper=bool(self.paper_features),
            effort=effort,
        )

    def cohorts(self, fold: "Fold") -> list["Cohort"]:
        """The decisions that the fold's fit scores, earliest first, with the fold's features."""
        cohorts = []
        for day, chosen in self.rows[self.rows.year == fold.year].groupby("decision_date"):
            rows, features = self._unlabelled(chosen.sort_values("code"))
            cohorts.append(
                Cohort(day.date(), rows, features.reindex(columns=fold.features.columns))
            )
        return cohorts

    def _unlabelled(self, chosen: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The rows and their features, in fixed types and numbered from zero."""
        types = {
            "year": "int32",
            "decision_date": "datetime64[s]",
            "code": str,
            "has_forecast": bool,
        }
        rows = chosen[list(types)].astype(types)
        features = self.features.loc[chosen.index]
        return rows.reset_index(drop=True), features.reset_index(drop=True)


@dataclass(frozen=True)
class Cohort:
    """The firms of one decision date, ordered by code. It holds no label."""

    decision_date: date
    rows: pd.DataFrame
    features: pd.DataFrame

    def only(self, rows: np.ndarray) -> "Cohort":
        return replace(
            self,
            rows=self.rows[rows].reset_index(drop=True),
            features=self.features[rows].reset_index(drop=True),
        )

    def with_features(self, names: list[str]) -> "Cohort":
        """One that the cohort lacks is all gaps."""
        return replace(self, features=self.features.reindex(columns=names))


@dataclass(frozen=True)
class Trained:
    """What a learner returns.

    Attributes:
        tables: Those about the fit as a whole.
        score: Gives a cohort's per-firm tables. A learner that only serves another gives none.
    """

    tables: Tables
    score: Callable[[Cohort], Tables] = lambda cohort: {}


@dataclass(frozen=True)
class Fold:
    """The decisions made by `fit_date`, by date and code, with the labels disclosed by then."""

    year: int
    fit_date: date
    rows: pd.DataFrame
    features: pd.DataFrame
    paper_features: tuple[str, ...]
    follows_japanese_paper: bool
    effort: Effort

    @property
    def labels(self) -> np.ndarray:
        return self.rows.label.to_numpy()

    def labelled(self, first: int | None, last: int) -> np.ndarray:
        """Mark the labelled rows of a span of years, if they are enough to learn from."""
        years = self.rows.year
        chosen = (years.between(first or years.min(), last) & self.rows.label.notna()).to_numpy()
        count, events = int(chosen.sum()), int(self.labels[chosen].sum())
        if count < MIN_TRAINING_ROWS or min(events, count - events) < MIN_TRAINING_EVENTS:
            span = (
                f"{last}"
                if first == last
                else f"{first}-{last}"
                if first
                else f"the years to {last}"
            )
            raise CannotFit(
                f"too few to train on: {count} labelled firms with {events} events in {span}; "
                f"it needs {MIN_TRAINING_ROWS}, with {MIN_TRAINING_EVENTS} of each outcome"
            )
        return chosen

    def varying_in(self, training: np.ndarray) -> "Fold":
        """Keep the features that differ among the training rows."""
        known = self.features[training]
        names = known.columns[known.max() > known.min()]
        if names.empty:
            raise CannotFit("no feature varies among the training rows")
        return replace(self, features=self.features[names])

    def only(self, rows: np.ndarray, features: list[str]) -> "Fold":
        return replace(
            self,
            rows=self.rows[rows].reset_index(drop=True),
            features=self.features.loc[rows, features].reset_index(drop=True),
        )
