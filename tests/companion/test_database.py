"""Writes from many threads share a commit, and still succeed or fail one by one."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.store.database import Database
from companion.store.settings import read_setting, write_setting
from tests.companion.wire import PATIENCE, at_once, eventually


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def test_a_write_can_be_read_by_others_as_soon_as_it_returns(database):
    with closing(Database(database.folder)) as other:

        def write_then_read(number):
            database.write(lambda db: write_setting(db, str(number), number))
            return read_setting(other, str(number), int)

        assert at_once(write_then_read, range(40)) == list(range(40))


def test_writes_that_wait_together_share_a_commit_and_a_bad_one_fails_alone(database):
    statements, held, go = [], threading.Event(), threading.Event()

    def slow_disk(db):
        db.set_trace_callback(statements.append)
        held.set()
        go.wait(PATIENCE)

    def write(number):
        def work(db):
            write_setting(db, str(number), number)
            if number == 3:
                db.execute("INSERT INTO settings VALUES ('3', 'twice')")

        database.write(work)

    with ThreadPoolExecutor(11) as pool:
        pool.submit(database.write, slow_disk)
        held.wait(PATIENCE)
        writes = [pool.submit(write, number) for number in range(10)]
        eventually(lambda: len(database._waiting) == 10)
        go.set()
    assert statements.count("COMMIT") == 2
    assert isinstance(writes.pop(3).exception(), sqlite3.IntegrityError)
    assert not any(write.exception() for write in writes)
    kept = [read_setting(database, str(number), int) for number in range(10)]
    assert kept == [0, 1, 2, None, 4, 5, 6, 7, 8, 9]


def test_a_new_folder_can_be_opened_by_several_at_once(tmp_path):
    def open_and_write(number):
        with closing(Database(folder)) as database:
            database.write(lambda db: write_setting(db, str(number), number))
            return read_setting(database, str(number), int)

    for attempt in range(10):
        folder = tmp_path / str(attempt)
        assert at_once(open_and_write, range(4)) == [0, 1, 2, 3]
