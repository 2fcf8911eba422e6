"""Where fits run: on this machine's cores, or on a Dask cluster."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from joblib import parallel_config

from payoutlab.messages.errors import UserError

CONNECT_SECONDS = 20
# dbt runs models side by side, and one of them is enough to keep every worker busy. Each reads
# its data only in its turn, which saves memory. On a cluster they take no turns.
_TURN = threading.Lock()


@contextmanager
def workers(scheduler: str) -> Iterator[None]:
    """Workers only compute: every result comes back to this process, the one writer."""
    if not scheduler:
        # joblib replaces a worker that has grown by 300 MB, which loses no work.
        warnings.filterwarnings("ignore", "A worker stopped while some jobs")
        with _TURN, parallel_config(n_jobs=-1):
            yield
        return
    try:
        from distributed import Client

        client = Client(scheduler, timeout=CONNECT_SECONDS)
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except ImportError:
        raise UserError("dask_scheduler needs Dask: pip install distributed") from None
    except OSError as error:
        raise UserError(f"No Dask cluster with workers answers at {scheduler}.") from error
    with client, parallel_config(backend="dask", n_jobs=-1):
        yield
