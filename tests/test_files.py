import errno
import os

import pytest

from wprint.errors import WprintError
from wprint.files import write_file


def test_a_full_disk_leaves_the_earlier_file_and_no_other(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "kit.pdf"
    path.write_bytes(b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WprintError, match="No space left"):
        write_file(path, b"later")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"earlier"]


def test_a_link_is_written_through_and_its_file_keeps_its_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_file(link, b"new")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert real.stat().st_mode & 0o777 == 0o600


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"pdf")
        assert reader.read() == b"pdf"
