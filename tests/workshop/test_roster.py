import io
import json
import tracemalloc
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.workshop.made_up_lists import ENCODED, LISTS, SIX
from wprint.decoding import UnclearEncoding
from wprint.errors import WprintError
from wprint.workshop.roster.columns import AmbiguousNameColumn
from wprint.workshop.roster.reader import Person, read_list

SAMPLES = Path(__file__).parent / "rosters"
NINE = (SAMPLES / "clean.csv").read_text(encoding="utf-8").splitlines()[1:]
EXPORTS = SAMPLES / "exports"
EXPECTED = json.loads((EXPORTS / "expected.json").read_text(encoding="utf-8"))
SHEET = "xl/worksheets/sheet1.xml"
seeded = settings(derandomize=True, deadline=None, max_examples=200)


def read_roster(data, **options):
    return read_list(data, **options).roster()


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


def ods(rows):
    content = f'<d><table:table table:name="One">{rows}</table:table></d>'
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", content, zipfile.ZIP_DEFLATED)
    return saved.getvalue()


def ods_row(text, across=1, down=1):
    return (
        f'<table:table-row table:number-rows-repeated="{down}">'
        f'<table:table-cell table:number-columns-repeated="{across}">{text}</table:table-cell>'
        "</table:table-row>"
    )


@pytest.mark.parametrize("file", EXPECTED)
def test_what_common_tools_export(file):
    data, encoding = (EXPORTS / file).read_bytes(), ""
    if file.startswith("enc-"):
        with pytest.raises(UnclearEncoding) as caught:
            read_list(data)
        encoding = next(iter(caught.value.examples))
        assert names(data, encoding=file[4:-4]) == EXPECTED[file]
    assert names(data, encoding=encoding) == EXPECTED[file]


@pytest.mark.parametrize("kind", LISTS)
def test_made_up_lists_are_read_and_nobody_is_dropped_in_silence(kind):
    text, expected = LISTS[kind]
    roster = read_roster(text.encode())
    assert [person.name for person in roster.people] == expected
    for surname in (name.split()[-1] for name in (*SIX, "Zed Quill")):
        assert surname not in text or surname in " ".join([*expected, *roster.remarks])


@pytest.mark.parametrize(("encoding", "text"), ENCODED)
def test_only_a_western_list_needs_no_question(encoding, text):
    data = text.encode(encoding)
    if encoding in ("cp1252", "mac_roman", "cp850"):
        assert names(data) == names(text.encode())
    else:
        with pytest.raises(UnclearEncoding) as caught:
            read_list(data)
        assert encoding in caught.value.examples
        assert names(data, encoding=encoding) == text.splitlines()


@pytest.mark.parametrize("encoding", ["klingon", "utf-8", "hex", "punycode", "a\x00"])
def test_a_wrong_encoding_is_refused_with_likely_ones(encoding):
    with pytest.raises(WprintError, match="such as cp1251"):
        read_list("Иван\nОльга".encode("cp1251"), encoding=encoding)


@pytest.mark.parametrize("file", ["tables-inline.txt", "tables-across.xlsx"])
def test_seatings_keep_their_tables(file):
    people = read_roster((EXPORTS / file).read_bytes()).people
    assert [person.table for person in people] == [*"11112222"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Judge\nAnn,x\nBob,",
        "Name,Role\nAnn,judge\nBob,",
        "Ann (Judge)\nBob",
        "Ann, Judge\nBob",
    ],
)
def test_a_games_own_title_marks_its_keeper(text):
    people = read_roster(text.encode(), keeper="Judge").people
    assert people == (Person("Ann", keeper=True), Person("Bob"))


def test_a_correction_overrules_the_reader_and_outlives_a_new_line():
    text = b"Ann (cancelled)\nBob\nCy\nCy"
    ann, bob, _cy, second_cy = read_list(text).entries
    reading = read_list(b"Di\n" + text)
    reading.correct(ann, "Ann", seated=True)
    reading.correct(bob, "Bob", seated=False)
    reading.correct(second_cy, " Cy  Two ", seated=True)
    roster = reading.roster()
    assert [person.name for person in roster.people] == ["Di", "Ann", "Cy", "Cy Two"]
    assert "cancelled" not in " ".join(roster.remarks)


def test_headings_in_an_unknown_language_are_marked_to_check():
    roster = read_list("Imię;Nazwisko\nJan;Nowak\nEwa;Lis".encode()).roster()
    assert "To check, may be a row of headings: “Imię Nazwisko” (row 1)." in roster.remarks


@pytest.mark.parametrize("comma", "،、，")
def test_other_scripts_commas_part_names(comma):
    names = ["علي", "李明", "Ana"]
    assert [one.name for one in read_roster(comma.join(names).encode()).people] == names


def test_a_table_in_a_word_document():
    def row(*cells):
        paragraphs = (f"<w:tc><w:p><w:r><w:t>{cell}</w:t></w:r></w:p></w:tc>" for cell in cells)
        return f"<w:tr>{''.join(paragraphs)}</w:tr>"

    table = row("Surname", "", "First name") + row("Lee", "", "Ann") + row("Ray", "x", "Bob")
    document = f"<w:body><w:p><w:r><w:t>Club</w:t></w:r></w:p><w:tbl>{table}</w:tbl></w:body>"
    assert names(zipped({"word/document.xml": document})) == ["Ann Lee", "Bob Ray"]


def test_an_ods_sheet_with_styled_text_and_empty_rows_to_its_end():
    ann = "<text:p>A<text:span>n</text:span>n<text:s/>Lee</text:p>"
    rows = ods_row(ann) + ods_row("<text:p>Bob</text:p>", down=2) + ods_row("", 16384, 1048570)
    assert names(ods(rows)) == ["Ann Lee", "Bob", "Bob"]


def test_the_samples_and_a_workbook_are_the_same_nine():
    for sample in SAMPLES.glob("[a-z]*.*"):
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
    assert roster.remarks[-1].endswith("same name as another row: “Ann” (row 2), “Ann” (row 3).")
    assert "example.org" not in repr(roster)


def test_an_ambiguous_column_is_offered():
    data = b"Parent,Child,Email\nAnn Lee,Cy Lee,a@b.org\nBob Ray,Di Ray,c@d.org"
    with pytest.raises(AmbiguousNameColumn) as caught:
        read_roster(data)
    assert [column.label for column in caught.value.columns] == ["Parent", "Child"]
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
        (b"\xd0\xcf\x11\xe0", "locked or in an old format"),
        (zipped({"a.csv": "Ann", "b.csv": "Bob"}), "several lists"),
        (zipped({"a.csv": "a" * 9_000_000}), "5 MB"),
        (zipped({"Index/Document.iwa": ""}), "Export it"),
        (workbook()[:-40], "damaged"),
    ]:
        with pytest.raises(WprintError, match=said):
            read_roster(data)


def test_bombs_are_refused_in_little_memory():
    xmls = (b"<a>" + b" " * 40_000_000, b"<a>" * 9999, b'<!DOCTYPE a [<!ENTITY b "c">]><a/>')
    cell = b"\xfd\x00\x0a\x00"  # begins a record of text, before its row and column
    far = (EXPORTS / "old.xls").read_bytes().replace(cell + b"\1\0\0\0", cell + b"\xff\xff\xff\0")
    names((EXPORTS / "old.xls").read_bytes())  # so that loading xlrd is not counted
    for data in (
        *map(workbook, xmls),
        *(zipped({"word/document.xml": xml}) for xml in xmls),
        *map(ods, (xmls[0].decode(), ods_row("<text:p>Ann</text:p>", 16384, 1048576))),
        far,
    ):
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
    st.sampled_from(["", "", "1", "Ann", "A+B"]),
)
def test_any_bytes_give_names_or_a_clear_error(data, column):
    with suppress(WprintError):
        assert all(0 < len(name) <= 40 for name in names(data, name_column=column))


@pytest.mark.parametrize("file", ["waiting.xlsx", "calc.ods", "old.xls", "word.docx"])
@seeded
@given(st.integers(8, 5000), st.binary(min_size=1, max_size=4))
def test_a_garbled_file_gives_names_or_a_clear_error(file, place, noise):
    data = (EXPORTS / file).read_bytes()
    place %= len(data)
    with suppress(WprintError):
        assert names(data[:place] + noise + data[place + len(noise) :])
