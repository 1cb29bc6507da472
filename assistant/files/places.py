"""The folders Bordvenn reads and writes. Nothing is ever written to the shipped ones."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

GRAMMARS = SHIPPED / "grammars"
CONTENT = SHIPPED / "content"
MODELS = SHIPPED / "models"
STATIC = _PACKAGE / "screen" / "static"
ART = STATIC / "art"


def config_folder() -> Path:
    """Settings, and the family's own grammars, enemies and adventures."""
    return _chosen("BORDVENN_CONFIG") or platformdirs.user_config_path("bordvenn", appauthor=False)


def data_folder() -> Path:
    """Saved games."""
    return _chosen("BORDVENN_DATA") or platformdirs.user_data_path("bordvenn", appauthor=False)


def cache_folder() -> Path:
    """Models and voices: all of it can be fetched or built again."""
    return _chosen("BORDVENN_CACHE") or platformdirs.user_cache_path("bordvenn", appauthor=False)


def _chosen(variable: str) -> Path | None:
    return Path(value) if (value := os.environ.get(variable)) else None
