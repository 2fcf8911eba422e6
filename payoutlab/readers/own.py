"""Our own layout, in which a file's columns are those of an input."""

from payoutlab.inputs.schema import FLAG, INPUTS
from payoutlab.readers.layout import Layout, Output, same_names

LAYOUTS = [
    Layout(
        name=f"payoutlab {name}",
        required=spec.required | spec.expected,
        optional=spec.optional | {"is_simulated": FLAG},
        outputs=[Output(name, same_names(*spec.columns))],
    )
    for name, spec in INPUTS.items()
]
