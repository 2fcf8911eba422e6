"""Where the dbt project is: inside an installed package, or at the root of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_PACKAGED = PACKAGE / "dbt_root"
DBT_ROOT = _PACKAGED if _PACKAGED.exists() else PACKAGE.parent
