"""Make Data Docs work offline. As written, they call other sites, one of them for tracking."""

import html
import re
from pathlib import Path
from urllib.parse import quote

# The pages need no script, and the policy stops whatever else they would fetch.
HEAD = """<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { max-width: 70em; margin: 2em auto; font: 15px/1.5 system-ui, sans-serif; }
table { border-collapse: collapse; } td, th { padding: 4px 12px; border-bottom: 1px solid #ddd; }
nav, img, .modal, .btn-group, .col-lg-2 { display: none; }
</style>
</head>"""


def take_offline(site: Path, verdicts: dict[str, bool]) -> None:
    """`verdicts` says for each page, named by its batch number, whether its suite passed."""
    links = []
    for page in sorted(site.glob("validations/**/*.html")):
        body = re.sub(r"<head>.*?</head>", lambda _: HEAD, page.read_text("utf-8"), flags=re.DOTALL)
        page.write_text(body, "utf-8")
        path = page.relative_to(site)
        title = html.escape(f"{path.parts[1]}, {path.parts[2]}")
        verdict = "passed" if verdicts[page.stem] else "<b>FAILED</b>"
        links.append(f'<li><a href="{quote(path.as_posix())}">{title}</a>: {verdict}</li>')
    # The index that comes with the site is drawn by a script from another site.
    index = f"<!doctype html>{HEAD}<h1>Data Docs</h1><ul>{''.join(links)}</ul>"
    (site / "index.html").write_text(index, "utf-8")
