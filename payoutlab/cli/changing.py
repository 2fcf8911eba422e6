"""Commands that change the workspace."""

import tempfile
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from payoutlab import progress
from payoutlab.errors import UserError
from payoutlab.workspace import HOME_VARIABLE, Workspace

if TYPE_CHECKING:
    from payoutlab.building import Step

app = typer.Typer()

Size = Annotated[
    float, typer.Option(min=0.01, max=10, help="1 is about 1,000 Tokyo and 2,000 A-share firms.")
]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same markets.")]
Signal = Annotated[bool, typer.Option(help="Without it, events and returns are pure chance.")]


@app.command()
def demo(size: Size = 0.25, seed: Seed = 1, signal: Signal = True) -> None:
    """Simulate both markets, build, and show the results."""
    from payoutlab import simulator
    from payoutlab.cli.reading import picks, report
    from payoutlab.inputs.store import discard_simulated_loads, list_loads
    from payoutlab.loading import load_paths
    from payoutlab.settings import change_setting, read_settings

    workspace = Workspace.current()
    if any(not each.is_simulated for each in list_loads(workspace)):
        raise UserError(
            f"{workspace.root} holds real data, which never shares a workspace with simulated "
            f"data. Set {HOME_VARIABLE} to another folder."
        )
    if "effort" not in read_settings(workspace).model_fields_set:
        change_setting(workspace, "effort", "quick")
    discard_simulated_loads(workspace)
    with tempfile.TemporaryDirectory() as folder:
        progress.show("Simulating both markets")
        simulator.simulate(Path(folder), size, seed, has_signal=signal)
        for outcome in load_paths(workspace, [Path(folder)]):
            progress.show(f"Loaded {outcome.path.name}")
            if outcome.is_refused:
                raise UserError(f"{outcome.path.name}: {outcome.message}")
    build()
    picks(top=5)
    print()
    report()


@app.command()
def simulate(folder: Path, size: Size = 1, seed: Seed = 1, signal: Signal = True) -> None:
    """Write simulated input files to FOLDER, without loading them."""
    from payoutlab import simulator

    simulator.simulate(folder, size, seed, has_signal=signal)
    print(f"Wrote simulated markets to {folder}.")


@app.command()
def load(
    paths: list[Path],
    mapping: Annotated[
        list[Path] | None, typer.Option(help="A TOML file that describes an export.")
    ] = None,
) -> None:
    """Load files or folders, telling each file's layout by its header."""
    from payoutlab.loading import load_paths

    refused = 0
    for outcome in load_paths(Workspace.current(), paths, mapping or []):
        refused += outcome.is_refused
        verdict = "refused: " if outcome.is_refused else ""
        typer.echo(f"{outcome.path.name}: {verdict}{outcome.message}", err=outcome.is_refused)
    if refused:
        raise UserError(f"{refused} file(s) refused. Nothing from them was loaded.")


@app.command()
def unload(load: Annotated[str, typer.Argument(help="A load's number or file name.")]) -> None:
    """Undo a load. The next build leaves it out."""
    from payoutlab.inputs.store import withdraw_load

    withdrawn = withdraw_load(Workspace.current(), load)
    print(f"Withdrew load {withdrawn.load_id}, {withdrawn.file}.")


@app.command()
def fetch(
    source: Annotated[str, typer.Argument(help="jquants, tushare, akshare or french.")],
    plan: Annotated[str | None, typer.Option(help="Your plan; by default the lowest.")] = None,
    since: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"])] = None,
) -> None:
    """Pull what is new from a vendor, and load it."""
    from payoutlab import fetching

    loads = 0
    try:
        for line in fetching.fetch(Workspace.current(), source, plan, since and since.date()):
            loads += 1
            progress.clear()
            print(line)
    finally:
        progress.clear()
    print(f"{source} is up to date." if loads else f"{source} has nothing new.")


@app.command("set", context_settings={"ignore_unknown_options": True})
def set_(
    key: Annotated[str | None, typer.Argument()] = None,
    value: Annotated[str | None, typer.Argument(help="`default` resets the setting.")] = None,
) -> None:
    """Change a setting, or show them all."""
    from payoutlab.settings import change_setting, read_settings

    workspace = Workspace.current()
    if key and value is None:
        raise UserError(f"Give a value: payoutlab set {key} VALUE")
    settings = change_setting(workspace, key, value or "") if key else read_settings(workspace)
    for name, current in settings.by_key().items():
        if key in (None, name):
            print(f"{name} = {'none' if current is None else current}")


def show_step(step: "Step") -> None:
    progress.show(f"Built {step.number} of {step.total}: {step.name}")


@app.command()
def build(
    full_refresh: Annotated[bool, typer.Option("--full-refresh", help="Refit every fold.")] = False,
) -> None:
    """Run `dbt build` for this workspace, and publish its warehouse."""
    from payoutlab import building
    from payoutlab.cli.summary import print_summary

    try:
        has_built = building.build(Workspace.current(), show_step, full_refresh=full_refresh)
    finally:
        progress.clear()
    print_summary(has_built)
