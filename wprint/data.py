"""Where the bundled fonts and templates are: inside a wheel, else at the top of the repository."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

FONTS = _ROOT / "fonts"
TEMPLATES = _ROOT / "templates"
LOCALES = _PACKAGE / "locales"
