"""Kenneth French's Japanese factors, and the exchange rate from FRED that converts them."""

from datetime import date
from functools import partial

from payoutlab.connectors.http import Vendor
from payoutlab.connectors.parts import Part

ZONE = "America/New_York"
PLANS = {"free": 60}
FILES = ["Japan_3_Factors_CSV.zip", "Japan_5_Factors_CSV.zip", "Japan_Mom_Factor_CSV.zip"]


def list_parts(plan: str, since: date, today: date) -> list[Part]:
    french, fred = Vendor("French", PLANS[plan]), Vendor("FRED", PLANS[plan])
    library = french.url("https://mba.tuck.dartmouth.edu/pages/faculty/ken.french/ftp")
    rates = fred.url("https://fred.stlouisfed.org") + "/graph/fredgraph.csv?id=DEXJPUS"

    def download(vendor: Vendor, url: str, _: date | None) -> bytes:
        return vendor.retrying(lambda: vendor.request("GET", url)).content

    parts = [
        Part("factors", name, partial(download, french, f"{library}/{name}")) for name in FILES
    ]
    return [*parts, Part("rates", "DEXJPUS.csv", partial(download, fred, rates))]
