"""`payoutlab outlook`."""

import sys
from enum import StrEnum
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
from payoutlab.cli.upgrade import open_current_warehouse
from payoutlab.messages.errors import UserError

if TYPE_CHECKING:
    import duckdb

app = typer.Typer()


class Order(StrEnum):
    SIZE = "size"
    YIELD = "yield"
    RISE = "rise"
    CUT = "cut"
    BEAT = "beat"


ORDER_COLUMNS = {Order.SIZE: "market_value", Order.YIELD: "expected_yield"}
CHANCES = (Order.RISE, Order.CUT, Order.BEAT)
FIGURES = r"""
    strftime(fiscal_year_end, '%Y-%m') as year_to,
    round(columns('^(last|guided|expected|low|high)_dps$'), if(high_dps < 10, 3, 1)) as "\1",
    round(columns('^p_.*'), 2) as "\0"
"""
SHOWN = f"""
    select code, name, {FIGURES}, round(expected_yield, 4) as yield,
        next_ex_date, round(next_dps, if(high_dps < 10, 3, 1)) as next_dps
"""
LEFT_OUT = """
    select concat(market, ' ', code, ' has no outlook: ', arg_max(reason, decision_date), '.')
    from (
        select market, code, decision_date, reason from exclusions where study = 'dividend_outlook'
        union all
        select market, code, decision_date, 'it has had no price since ' || price_date
        from dividend_outlook
    )
    anti join latest_outlook using (market, code)
    where list_contains($1, market || ' ' || code)
    group by market, code order by market, code
"""


@app.command()
def outlook(
    codes: Annotated[
        list[str] | None, typer.Argument(help="Codes, or files of codes. By default, all firms.")
    ] = None,
    market: Annotated[
        str | None, typer.Option("--market", "--study", help="A market, such as jp.")
    ] = None,
    sort: Annotated[
        Order | None, typer.Option(case_sensitive=False, help="Highest first. [default: size]")
    ] = None,
    top: Top = None,
    min_probability: Annotated[
        float, typer.Option(min=0, max=1, help="Of the event sorted by, or else of a rise.")
    ] = 0,
    search: Search = "",
    surprises: Annotated[
        bool, typer.Option("--surprises", help="Likely to pay more than management forecasts.")
    ] = False,
    output: Output = None,
    format: Formatted = None,
) -> None:
    """Show each firm's expected dividend, its chances of a rise or a cut, and why."""
    from payoutlab.cli.output.files import export
    from payoutlab.cli.output.terminal import print_labels, print_notices
    from payoutlab.warehouse import fetch

    is_for_screen = output is None and format in (None, Format.TABLE)
    limit = (20 if is_for_screen and not codes else 0) if top is None else top
    chance = f"p_{sort if sort in CHANCES else Order.RISE}"
    order = f"{ORDER_COLUMNS.get(sort or Order.SIZE, chance)} desc nulls last, code"
    if codes and not sort:
        order = "list_position($2, market || ' ' || code)"
    chosen = f"""
        select * from latest_outlook
        where list_contains($1, market)
            and ($2::varchar[] is null or list_contains($2, market || ' ' || code))
            and coalesce({chance}, 0) >= $3
            and contains({SEARCHED}, lower($4))
            and (not $5 or p_beat > 0.5)
        qualify $6 = 0 or row_number() over (partition by market order by {order}) <= $6
        order by market, {order}
    """
    with open_current_warehouse() as warehouse:
        print_notices(warehouse)
        days = _latest_days(warehouse, market and market.lower())
        watched = _watched_firms(warehouse, codes) if codes else None
        filters = [watched, min_probability, search, surprises, limit]
        print_labels(warehouse, to_stderr=not is_for_screen)
        counts = f"select market, count(*) from ({chosen}) group by all order by all"
        shown = dict(fetch(warehouse, counts, [list(days), *filters]).values)
        if not shown:
            print(_why_none(warehouse, list(days), surprises), file=sys.stderr)
        for name in shown:
            heading = f"{name}: the outlook on {days[name]}, {age(days[name])}"
            if is_for_screen:
                print(f"\n{heading}")
                _print_firms(warehouse, chosen, [[name], *filters], with_reasons=bool(codes))
            else:
                print(heading, file=sys.stderr)
        if not is_for_screen:
            export(warehouse, chosen, [list(days), *filters], format, output)


def _latest_days(warehouse: "duckdb.DuckDBPyConnection", market: str | None) -> dict:
    from payoutlab.warehouse import fetch

    days = dict(
        fetch(warehouse, "select distinct market, decision_date from latest_outlook").values
    )
    if days and (market is None or market in days):
        return {name: day for name, day in days.items() if market in (None, name)}
    commonest = """
        select mode(reason order by reason) from exclusions
        where study = 'dividend_outlook' and market = coalesce($1, market)
    """
    [(reason,)] = fetch(warehouse, commonest, [market]).values
    where = f" for {market}" if market else ""
    raise UserError(f"There is no outlook{where}: {reason or 'no prices are loaded'}.")


def _watched_firms(warehouse: "duckdb.DuckDBPyConnection", words: list[str]) -> list[str]:
    from payoutlab.cli.output.terminal import plain_text
    from payoutlab.cli.watchlist import named_firms
    from payoutlab.warehouse import fetch

    firms = [" ".join(firm) for firm in named_firms(warehouse, words)]
    for (line,) in fetch(warehouse, LEFT_OUT, [firms]).values:
        print(plain_text(line), file=sys.stderr)
    return firms


def _why_none(warehouse: "duckdb.DuckDBPyConnection", markets: list[str], surprises: bool) -> str:
    from payoutlab.warehouse import fetch

    guided = "select count(guided_dps) from latest_outlook where list_contains($1, market)"
    if surprises and fetch(warehouse, guided, [markets]).values == [(0,)]:
        return NONE_CAN_SURPRISE
    return "No firm matches."


def _print_firms(
    warehouse: "duckdb.DuckDBPyConnection", chosen: str, values: list, *, with_reasons: bool
) -> None:
    from payoutlab.cli.output.terminal import plain_text, print_table
    from payoutlab.warehouse import fetch

    print_table(fetch(warehouse, f"{SHOWN} from ({chosen})", values).without_empty_columns())
    for firm in fetch(warehouse, chosen, values).records() if with_reasons else []:
        start = "last year" if firm["guided_dps"] is None else "management's forecast"
        who = plain_text(f"{firm['code']} {firm['name'] or ''}").rstrip()
        print(f"\n{who}: reasons to expect more (+) or less (-) than {start}")
        for reason in filter(None, (firm["reasons"] or "").split("; ")):
            print(f"  {reason}")
        print(f"  Since last month: {firm['since_last_month']}")
