import pytest
from click.testing import CliRunner

from wprint.cli import main


@pytest.fixture
def wprint(tmp_path, monkeypatch):
    """Runs the command in an empty folder, for a British user with nothing saved."""
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr("wprint.kit.printer.user_config_path", lambda *_, **__: tmp_path / "config")
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    return lambda *words: CliRunner().invoke(main, words, catch_exceptions=False)
