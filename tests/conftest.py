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
