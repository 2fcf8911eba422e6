"""Turn a query's rows into a Plotly figure.

The columns are named x and y, with `series` for one trace each, `z` for a colour or a cell's
value, and `error` for a bar's interval. A table shows whatever columns it is given.
"""

import html
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Any

from payoutlab.warehouse import Rows

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#555555", "#7a4fa3"]
DIVERGING = [[0, "#0072b2"], [0.5, "#e8e8e8"], [1, "#d55e00"]]
MUTED = "#9aa3ad"
# These keep their colour from figure to figure.
FIXED_COLOURS = {"top": COLOURS[0], "bottom": COLOURS[1], "middle": COLOURS[3], "benchmark": MUTED}
FIXED_COLOURS |= {"spread": COLOURS[2], "perfect foresight": COLOURS[6]}

Columns = dict[str, list[Any]]
Trace = dict[str, Any]


def _bar(data: Columns) -> Trace:
    return {"type": "bar"} | (
        {"error_y": {"array": data["error"], "thickness": 1}} if "error" in data else {}
    )


def _dots(data: Columns) -> Trace:
    shade = (
        {"color": data["z"], "colorscale": DIVERGING, "cmin": 0, "cmax": 1} if "z" in data else {}
    )
    return {"mode": "markers", "marker": {"size": 5, "opacity": 0.7} | shade}


def _heat(data: Columns) -> Trace:
    return {
        "type": "heatmap",
        "z": data["z"],
        "colorscale": [[0, "#eef5fa"], [1, COLOURS[0]]],
        "showscale": False,
        "texttemplate": "%{z:.2%}",
    }


KINDS: dict[str, Callable[[Columns], Trace]] = {
    "line": lambda data: {"mode": "lines+markers" if len(data["x"]) < 16 else "lines"},
    "bar": _bar,
    "stack": _bar,
    "ranking": lambda data: {"type": "bar", "orientation": "h"},
    "dots": _dots,
    "swarm": _dots,
    "heat": _heat,
}


def draw(spec: dict[str, Any], rows: Rows) -> dict[str, Any]:
    if spec["kind"] == "table":
        return {
            "columns": rows.columns,
            "rows": [[_cell(value) for value in row] for row in rows.values],
        }
    series: dict[Any, Columns] = {}
    for row in rows.records():
        columns = series.setdefault(_plain(row.pop("series", "")), {})
        for name, value in row.items():
            columns.setdefault(name, []).append(_plain(value))
    traces = [
        {"name": str(name), "x": data["x"], "y": data["y"]} | KINDS[spec["kind"]](data)
        for name, data in series.items()
    ]
    layout = _layout(spec, has_legend=len(traces) > 1)
    if series.keys() <= FIXED_COLOURS.keys():
        layout["colorway"] = [FIXED_COLOURS[name] for name in series]
    if len(traces) > len(COLOURS):
        steps = len(traces) - 1
        layout["colorway"] = [
            f"hsl({40 + 180 * n // steps},65%,{68 - 40 * n // steps}%)" for n in range(steps + 1)
        ]
    if spec["kind"] == "swarm":
        [data] = series.values()
        names = {round(y): name for y, name in zip(data["y"], data["label"], strict=True)}
        layout["yaxis"] |= {
            "tickvals": list(names),
            "ticktext": list(names.values()),
            "zeroline": False,
        }
    if spec.get("has_diagonal"):
        low, high = (end(x for trace in traces for x in trace["x"]) for end in (min, max))
        line = {"color": MUTED, "dash": "dot", "width": 1}
        layout["shapes"] = [
            {"type": "line", "x0": low, "y0": low, "x1": high, "y1": high, "line": line}
        ]
    return {"data": traces, "layout": layout}


def _layout(spec: dict[str, Any], *, has_legend: bool) -> dict[str, Any]:
    def axis(name: str) -> dict[str, Any]:
        title, _, form = spec.get(name, "").partition("|")
        ticks = {"type": "category"} if form == "text" else {"tickformat": form}
        return {
            "title": {"text": title},
            "automargin": True,
            "gridcolor": "#edf0f3",
            "ticklabelstandoff": 4,
        } | ticks

    layout: dict[str, Any] = {
        "xaxis": axis("x"),
        "yaxis": axis("y"),
        "barmode": "stack" if spec["kind"] == "stack" else "group",
        "colorway": COLOURS,
        "showlegend": has_legend,
        "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "traceorder": "normal"},
        "margin": {"l": 10, "r": 10, "t": 10, "b": 10},
        "font": {"family": "system-ui, sans-serif", "size": 12},
        "dragmode": False,
    }
    if spec["kind"] in ("ranking", "swarm"):
        layout["yaxis"]["autorange"] = "reversed"
    return layout


def _plain(value: Any) -> Any:
    if isinstance(value, float | Decimal):
        return float(f"{value:.4g}")
    # Plotly reads some tags in labels, and these may be the user's own text.
    return html.escape(str(value), quote=False) if isinstance(value, str | date) else value


def _cell(value: Any) -> str:
    return "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)
