"""One market's rows and outcomes, and what a fit on a given day may see of them."""

import zlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

FIRM_YEAR = ["code", "fiscal_year_end"]
MIN_FIRM_YEARS = 100
# A firm-year counts towards that minimum once it was seen this long before its end.
MIN_MONTHS_TO_GO = 7
REFIT_SHARE = 0.75
TRAINING_YEARS = 7
MAX_TRAINING_ROWS = 200_000
YEARLY_WEIGHT = 0.85


@dataclass(frozen=True)
class History:
    """
    Attributes:
        rows: From outlook_features, in order of decision_date and code.
        features: A row for each of those, with a column for each of `feature_names`.
        outcomes: Each version of each year's dividend, from known_on until replaced_on.
    """

    rows: pd.DataFrame
    features: np.ndarray
    feature_names: list[str]
    outcomes: pd.DataFrame

    @cached_property
    def first_outcomes(self) -> pd.DataFrame:
        """Beside each row: its dividend as first disclosed, and when."""
        first = self.outcomes.sort_values("known_on").drop_duplicates(FIRM_YEAR)
        return self.rows[FIRM_YEAR].merge(first, how="left")[["known_on", "base_dps"]]

    def fit_dates(self) -> list[pd.Timestamp]:
        """The month-ends at which a reporting season has ended, or a year has passed."""
        known_on = self.rows[FIRM_YEAR].join(self.first_outcomes.known_on)
        disclosed = known_on.drop_duplicates().known_on
        seen_early = known_on[self.rows.months_to_go >= MIN_MONTHS_TO_GO].drop_duplicates().known_on
        dates: list[pd.Timestamp] = []
        for day, firms in self.rows.groupby("decision_date").size().items():
            if dates:
                is_due = day >= dates[-1] + pd.offsets.MonthEnd(12)
                new = disclosed.between(dates[-1], day, inclusive="right").sum()
                is_due |= new >= REFIT_SHARE * firms
            else:
                is_due = (seen_early <= day).sum() >= MIN_FIRM_YEARS
            if is_due and day.is_month_end:
                dates.append(day)
        return dates

    def training_rows(self, day: pd.Timestamp) -> pd.DataFrame:
        """The position `row`, the dividend as known on that day, and a weight."""
        outcomes = self.outcomes[
            (self.outcomes.known_on <= day) & (day < self.outcomes.replaced_on)
        ]
        known = self._spaced_rows.merge(outcomes).query("decision_date < known_on")
        age = (known.fiscal_year_end.max() - known.fiscal_year_end).dt.days / 365.25
        weighted = known.assign(weight=YEARLY_WEIGHT**age)[age < TRAINING_YEARS - 0.1]
        step = 1 + len(weighted) // MAX_TRAINING_ROWS
        return weighted.sort_values("row")[["row", "base_dps", "weight"]][::step]

    @cached_property
    def _spaced_rows(self) -> pd.DataFrame:
        """A quarter's months repeat one filing, so each firm gives every third."""
        rows = self.rows[["decision_date", *FIRM_YEAR]].assign(row=np.arange(len(self.rows)))
        numbers, codes = pd.factorize(rows.code)
        turns = np.array([zlib.crc32(code.encode()) for code in codes])[numbers]
        return rows[(turns + rows.decision_date.dt.month + rows.fiscal_year_end.dt.year) % 3 == 0]
