"""Tell a file's layout from its header."""

from collections.abc import Sequence

from payoutlab.errors import UserError
from payoutlab.readers import baostock, eastmoney, french, jquants, own, tushare
from payoutlab.readers.layout import Layout

LAYOUTS = [
    layout
    for vendor in (own, baostock, eastmoney, tushare, jquants, french)
    for layout in vendor.LAYOUTS
]


class NoTable(UserError):
    """Nothing in the text resembles a known header."""


def recognise(candidates: Sequence[Sequence[str]]) -> tuple[int, Layout]:
    """Return the position of the first candidate that is a known header, and its layout."""
    for position, header in enumerate(candidates):
        if fitting := [layout for layout in LAYOUTS if layout.fits(header)]:
            return position, min(fitting, key=lambda layout: len(layout.unread_in(header)))
    raise _nearest_miss(candidates)


def _nearest_miss(candidates: Sequence[Sequence[str]]) -> UserError:
    misses = [
        (len(missing) / len(layout.required), len(layout.unread_in(header)), layout.name, missing)
        for header in candidates
        for layout in LAYOUTS
        if (missing := layout.missing_from(header))
    ]
    if not misses or min(misses)[0] > 0.6:
        return NoTable("it has no header of a known layout. The layouts are in docs/inputs.md.")
    *_, name, missing = min(misses)
    return UserError(
        f"the layout is unknown. The nearest is {name}, which also needs {', '.join(missing)}."
    )
