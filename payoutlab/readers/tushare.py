"""Tushare Pro's dividend plans."""

from payoutlab.inputs.schema import DATE, NUMBER, TEXT
from payoutlab.readers.layout import Layout, Output

_STAGE = """
    case
        when div_proc = '预案' then 'proposed'
        when div_proc = '股东大会通过' then 'approved'
        when div_proc = '实施' then 'implemented'
        when div_proc in ('未通过', '停止实施') then 'cancelled'
        else div_proc
    end
"""

LAYOUTS = [
    Layout(
        name="Tushare dividends",
        required={
            "ts_code": TEXT,
            "end_date": DATE,
            "ann_date": DATE,
            "div_proc": TEXT,
            "stk_div": NUMBER,
        },
        optional={"cash_div_tax": NUMBER, "ex_date": DATE, "imp_ann_date": DATE},
        outputs=[
            Output(
                "plans",
                {
                    "market": "'cn'",
                    "code": "ts_code",
                    "period_end": "end_date",
                    # Old rows lack the plan's date; the later dates are safe stand-ins.
                    "announced_on": "coalesce(ann_date, imp_ann_date, ex_date)",
                    "stage": _STAGE,
                    "stock_ratio": "coalesce(stk_div, 0)",
                    "cash_per_share": "cash_div_tax",
                    "ex_date": "ex_date",
                },
                # A shareholder's suggestion or an advance hint is not the board's plan.
                where="coalesce(div_proc, '') not in ('股东提议', '预披露', '其他')",
            )
        ],
    )
]
