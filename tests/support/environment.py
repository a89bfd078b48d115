"""The settings that come from the environment, and an environment without them."""

import os
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SETTINGS = {
    name
    for path in (ROOT / "memorium" / "settings").glob("*.py")
    for name in re.findall(r'env\.\w+\(\s*"([A-Z_]+)"', path.read_text(encoding="utf-8"))
}


def clean_environment(data_dir, **settings):
    """For a process of the product: no setting of the developer's, and none of the suite's."""
    unwanted = {
        *SETTINGS,
        "GOOGLE_API_KEY",
        "MEMORIUM_SERVICES_NAMED",
        "DJANGO_SETTINGS_MODULE",
        "DJANGO_ALLOW_ASYNC_UNSAFE",
    }
    return {
        **{name: value for name, value in os.environ.items() if name not in unwanted},
        "MEMORIUM_DATA_DIR": str(data_dir),
        "MEMORIUM_ENV_FILE": os.devnull,
        **{name: str(value) for name, value in settings.items()},
    }
