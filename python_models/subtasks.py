"""Run a fit, and those of its parts that need not wait for each other."""

from collections.abc import Callable, Iterable
from functools import cache, wraps
from typing import ParamSpec, TypeVar

from joblib import Parallel, delayed, wrap_non_picklable_objects
from sklearn import config_context
from threadpoolctl import ThreadpoolController

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_thread_pools = cache(ThreadpoolController)


def on_one_thread(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """So that the result does not depend on the machine's cores."""

    @wraps(function)
    def limited(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        # The limit is never lifted, since another call may be under way in this process.
        _thread_pools().limit(limits=1)
        with config_context(skip_parameter_validation=True):
            return function(*arguments, **named)

    return limited


def side_by_side(calls: Iterable[Callable[[], Result]]) -> list[Result]:
    """A Dask worker hands them to the cluster. A local one, whose peers are busy, runs them all."""
    # Each travels as one pickle. Dask's own buffers leave arrays unaligned, which changes sums.
    parts = map(wrap_non_picklable_objects, calls)
    return Parallel(batch_size=1)(delayed(_run)(part) for part in parts)


@on_one_thread
def _run(call: Callable[[], Result]) -> Result:
    return call()
