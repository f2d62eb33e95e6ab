import io
import tracemalloc
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wprint.errors import WprintError
from wprint.workshop.roster.reader import AmbiguousNameColumn, Person, read_roster

SAMPLES = Path(__file__).parent / "rosters"
NINE = (SAMPLES / "clean.csv").read_text(encoding="utf-8").splitlines()[1:]
SHEET = "xl/worksheets/sheet1.xml"
seeded = settings(derandomize=True, deadline=None, max_examples=200)


def names(data, **options):
    return [person.name for person in read_roster(data, **options).people]


@cache
def workbook(sheet_xml=None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Bring pencils"])
    people = book.create_sheet("People")
    for name in ["Name", *NINE]:
        people.append([None, name])
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped(parts | ({SHEET: sheet_xml} if sheet_xml else {}))


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def test_the_samples_and_a_workbook_are_the_same_nine():
    for sample in SAMPLES.glob("[a-z]*"):
        assert names(sample.read_bytes()) == NINE
    assert names(workbook()) == NINE


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252", "mac_roman", "cp850"])
def test_encodings(encoding):
    assert names("\r".join(NINE).encode(encoding)) == NINE


@pytest.mark.parametrize(
    "text",
    [
        "Cognome\tNome\nLee\tAnn\nRay\tBob",
        "Spring workshop\n1. Ann Lee\n2) Bob Ray\nTotal: 2",
        "Lee, Ann\nRay, Bob",
        "LEE;Ann\nRAY;Bob",
        "Ann Lee <a@example.org>, Bob Ray <b@example.org>",
        "Ann Lee,a@example.org\nBob Ray,b@example.org",
        "Buyer name,Attendee name,Status\nX Y,Ann Lee,\nX Y,Cy,Refunded\nX Y,Bob Ray,",
        'Name,Notes\nAnn Lee,"no end\nBob Ray,',
    ],
)
def test_lists_as_they_come(text):
    assert [name.title() for name in names(text.encode())] == ["Ann Lee", "Bob Ray"]


def test_lines_pasted_from_files_of_two_encodings():
    assert names("Zoë\n".encode() + "Noémie".encode("cp1252")) == ["Zoë", "Noémie"]


def test_empty_rows_do_not_count_towards_the_limit():
    assert names(b"Ann\n" + b",\n" * 9000 + b"**Bob**") == ["Ann", "Bob"]


def test_tables_and_keepers():
    expected = (Person("Ann", "2", keeper=True), Person("Bob", "2"))
    assert read_roster(b"Nom;Table;Croupier\nAnn;02;oui\nBob;Table 2;").people == expected
    assert read_roster(b"Table 2:\nAnn (croupier)\nBob").people == expected


def test_namesakes_both_stay_and_are_mentioned():
    roster = read_roster(b"Name,Email\nAnn,a@example.org\nAnn,b@example.org")
    assert len(roster.people) == 2
    assert "2 people are called Ann" in roster.remarks[-1]
    assert "example.org" not in repr(roster)


def test_an_ambiguous_column_is_offered():
    data = b"Parent,Child,Email\nAnn Lee,Cy Lee,a@b.org\nBob Ray,Di Ray,c@d.org"
    with pytest.raises(AmbiguousNameColumn) as caught:
        read_roster(data)
    assert caught.value.columns == ("Parent", "Child")
    for column in ("child", "2", "B"):
        assert names(data, name_column=column) == ["Cy Lee", "Di Ray"]


def test_limits_and_other_formats():
    assert len(names(b"Ann\n" * 800)) == 800
    for data, said in [
        (b"Ann\n" * 801, "800"),
        (b"a" * 6_000_000, "5 MB"),
        (b"Ann\n" + b"b" * 41, "row 2"),
        (b"Name\n", "No names"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0", ".xls"),
        (zipped({"word/document.xml": ""}), "word processor"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (workbook()[:-40], "damaged"),
    ]:
        with pytest.raises(WprintError, match=said):
            read_roster(data)


def test_bombs_are_refused_in_little_memory():
    for xml in (b"<a>" + b" " * 40_000_000, b"<a>" * 9999, b'<!DOCTYPE a [<!ENTITY b "c">]><a/>'):
        data = workbook(xml)
        tracemalloc.start()
        with pytest.raises(WprintError, match="far more"):
            read_roster(data)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 10_000_000


PIECES = [*'\n\n\n,;\t|" -#1é(\x00', "Name", "Prénom", "Table", "Ann", "a@b.c", "sep=", ", "]


@seeded
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), min_size=5).map("".join).map(str.encode),
    st.sampled_from([None, None, "1", "Ann", "A+B"]),
)
def test_any_bytes_give_names_or_a_clear_error(data, column):
    with suppress(WprintError):
        assert all(0 < len(name) <= 40 for name in names(data, name_column=column))


@seeded
@given(st.integers(0, 999), st.binary(min_size=1, max_size=4))
def test_a_garbled_workbook_gives_names_or_a_clear_error(from_end, noise):
    data = workbook()
    with suppress(WprintError):
        assert names(data[: -from_end - 5] + noise + data[-from_end - 5 + len(noise) :])
