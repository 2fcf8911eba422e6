"""`payoutlab picks`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from payoutlab.cli.output.ages import age
from payoutlab.cli.output.options import (
    NONE_CAN_SURPRISE,
    SEARCHED,
    Format,
    Formatted,
    Output,
    Search,
    Top,
)
from payoutlab.messages.errors import UserError, did_you_mean

if TYPE_CHECKING:
    import duckdb

app = typer.Typer()

# A warehouse that an earlier release published has no cautions.
DECIDED = """
    select year, decision_date, model, count(*), caution
    from (from picks union all by name select null as caution) where study = $1 group by all
"""
WHY_NONE = """
    select note from build_notes
    where study = $1 and (topic = 'no picks' or note like 'Nothing is%')
"""
NONE_FORECAST = "select 1 from picks where study = $1 having not bool_or(has_forecast)"


@app.command()
def picks(
    study: Annotated[str | None, typer.Option(help="A study, or a market such as jp.")] = None,
    top: Top = None,
    min_probability: Annotated[float, typer.Option(min=0, max=1)] = 0,
    leg: Annotated[str | None, typer.Option(help="top, middle or bottom of `combined`.")] = None,
    search: Search = "",
    surprises: Annotated[
        bool, typer.Option("--surprises", help="Likely, yet no rise is forecast.")
    ] = False,
    output: Output = None,
    format: Formatted = None,
) -> None:
    """Show the likeliest firms for the latest decision date."""
    from payoutlab.cli.output.files import export
    from payoutlab.cli.output.terminal import print_labels, print_notices, print_table
    from payoutlab.warehouse import fetch, open_warehouse

    if leg not in (None, "top", "middle", "bottom"):
        raise UserError(f"There is no leg {leg}: choose top, middle or bottom.")
    is_for_screen = output is None and format in (None, Format.TABLE)
    limit = (20 if is_for_screen else 0) if top is None else top
    chosen = f"""
        select * from picks
        where list_contains($1, study) and probability >= $2
            and ($3::varchar is null or combined_leg = $3)
            and contains({SEARCHED}, lower($4))
            and (not $5 or is_unforecast_rise)
        qualify $6 = 0 or row_number() over (partition by study order by rank, code) <= $6
        order by study, rank, code
    """
    filters = [min_probability, leg, search, surprises, limit]
    with open_warehouse() as warehouse:
        print_notices(warehouse)
        known = dict(fetch(warehouse, "select study, market from studies").values)
        studies = [name for name, market in known.items() if study in (None, name, market)]
        if not studies:
            raise UserError(f"There is no study {study}.{did_you_mean(study or '', known)}")
        print_labels(warehouse, to_stderr=not is_for_screen)
        if not is_for_screen:
            for name in studies:
                print(_heading(warehouse, name), file=sys.stderr)
                is_empty = not fetch(warehouse, chosen, [[name], *filters]).values
                if is_empty and fetch(warehouse, DECIDED, [name]).values:
                    print(_why_none(warehouse, name, surprises), file=sys.stderr)
            export(warehouse, chosen, [studies, *filters], format, output)
            return
        for name in studies:
            print(f"\n{_heading(warehouse, name)}")
            shown = f"""
                select rank, code, name, round(probability, 3) as probability,
                    round(sort_yield, 4) as yield, forecast, combined_leg as leg,
                    split_part(reasons, '; ', 1) as main_reason
                from ({chosen})
            """
            if (rows := fetch(warehouse, shown, [[name], *filters])).values:
                print_table(rows)
            elif fetch(warehouse, DECIDED, [name]).values:
                print(_why_none(warehouse, name, surprises))


def _heading(warehouse: "duckdb.DuckDBPyConnection", study: str) -> str:
    from payoutlab.warehouse import fetch

    for year, day, model, firms, caution in fetch(warehouse, DECIDED, [study]).values:
        decided = f"{study} {year}: decided on {day} by {model}, {firms} firms scored, {age(day)}"
        return f"{decided}\n{caution}" if caution else decided
    return " ".join(
        [f"{study}:", *(note for (note,) in fetch(warehouse, WHY_NONE, [study]).values)]
    )


def _why_none(warehouse: "duckdb.DuckDBPyConnection", study: str, surprises: bool) -> str:
    from payoutlab.warehouse import fetch

    if surprises and fetch(warehouse, NONE_FORECAST, [study]).values:
        return NONE_CAN_SURPRISE
    return "No firm matches."
