import pytest
from hypothesis import settings

from payoutlab.simulator import simulate
from tests.helpers import Home

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


@pytest.fixture(scope="session")
def simulated_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("simulated")
    simulate(folder, size=0.15)
    return folder


@pytest.fixture(scope="session")
def built(tmp_path_factory, simulated_files):
    """Both simulated markets, built once by a bare `dbt build`, which runs the SQL unit tests."""
    home = Home(tmp_path_factory.mktemp("built") / "it's a 作業 [home]")
    home.load(simulated_files)
    home.run("set", "effort", "quick")
    done = home.dbt("build")
    assert done.returncode == 0, done.stdout[-6000:]
    assert "unit test" in done.stdout
    return home


@pytest.fixture(scope="session")
def tokyo(tmp_path_factory, built, simulated_files):
    """Tokyo alone, and only its first years, so that a build of a copy is quick."""
    home = built.copy(tmp_path_factory.mktemp("tokyo") / "home", without_inputs=True)
    home.load(*sorted(simulated_files.glob("jp_*")))
    other = built.value("select min(code) from jp_panel where year = 2014 and code > '1301'")
    names = {"1301": "<script>alert(1)</script>", other: "=1+1 ＡＢＣ商事"}
    rows = "".join(f"jp,{code},2012-01-01,{name},1\n" for code, name in names.items())
    home.load_text("market,code,valid_from,name,is_simulated\n" + rows, "names.csv")
    home.run("set", "as_of", "2014-06-30")
    home.run("build")
    return home
