import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.kits import font_for
from tests.support.pdf import Pdf, Shape
from wprint.errors import WprintError
from wprint.paper.document import Document
from wprint.paper.fonts import bundled, read_font
from wprint.paper.geometry import PAPERS, Box
from wprint.paper.style import BODY, LABEL, NOTE
from wprint.paper.text import paragraph, wrap
from wprint.paper.typesetter import Typesetter

BOX = Box(20, 20, 60, 20)


def written(text, style=BODY, box=BOX, **options):
    document = Document("Text", PAPERS["a4"], **options)
    document.new_page().write(box, [paragraph(text, style)])
    return Pdf(document.finish())


@pytest.mark.parametrize("style", [BODY, NOTE])
@pytest.mark.parametrize("text", ["Nguyễn Łukasz", "Ζωή Жанна", "ʃəˈʔɔŋ", "R&D <b>(x)\\", "office"])
def test_text_prints_and_copies_as_it_was_typed(text, style):
    pdf = written(text, style)
    assert (pdf.text, pdf.faults()) == (text, [])


def test_accents_print_alike_composed_or_not():
    assert written("Zoe\u0308").data == written("Zoë").data


def test_pairs_are_kerned_and_the_pdf_agrees_with_the_measure():
    setter = Typesetter()
    assert setter.width("AVA", BODY) < 2 * setter.width("A", BODY) + setter.width("V", BODY) - 0.2
    for style in (BODY, LABEL):
        [text] = written("AVA Today", style).pages[0].content.texts
        assert text.size[0] == pytest.approx(setter.width("AVA Today", style), abs=0.06)


def test_a_missing_character_is_named_with_the_remedy():
    with pytest.raises(WprintError, match=r"“山” \(U\+5C71.*Spell it another way"):
        written("Ana 山")


def test_a_stand_in_is_visible_and_explained():
    pdf = written("Ana 山", stand_in=True)
    assert pdf.text.startswith("Ana \ufffd \ufffd stands for a character")
    assert pdf.faults() == []


def test_an_added_font_prints_what_the_bundled_ones_lack(tmp_path):
    pdf = written("Ana 山", fonts=[font_for(tmp_path / "han.ttf", {"山": "W"})])
    assert (pdf.text, pdf.faults()) == ("Ana 山", [])


def test_a_font_that_claims_a_letter_but_draws_nothing_does_not_count(tmp_path):
    with pytest.raises(WprintError, match="U\\+1F600"):
        written("😀", fonts=[font_for(tmp_path / "emoji.ttf", {"😀": " "})])


def test_arabic_letters_take_their_joined_forms(tmp_path):
    forms = {"ب": "x", "\ufe91": "i", "\ufe92": "m", "\ufe90": "f"}
    [run] = Typesetter([read_font(font_for(tmp_path / "a.ttf", forms))]).shape("ببب", BODY).runs
    final_medial_initial = [bundled("sans").shape(letter)[0].id for letter in "fmi"]
    assert [glyph.id for glyph in run.glyphs] == final_medial_initial


@pytest.mark.parametrize("content", [b"", b"not a font", b"\0\1\0\0\0\1" + b"\xff" * 500])
def test_a_file_that_is_no_font_is_refused(tmp_path, content):
    (tmp_path / "x.ttf").write_bytes(content)
    with pytest.raises(WprintError, match="is not a font"):
        read_font(tmp_path / "x.ttf")


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.text("Wiéß-", min_size=1, max_size=40), min_size=1, max_size=4))
def test_long_text_wraps_or_shrinks_and_loses_nothing(words):
    pdf = written(" ".join(words), BODY.at(24))
    frame = Shape(((BOX.x, BOX.y), (BOX.right, BOX.bottom)))
    assert all(frame.holds(text) for text in pdf.pages[0].content.texts)
    assert pdf.text.replace(" ", "") == "".join(words)
    assert pdf.faults() == []


def test_a_word_shrinks_before_it_is_split():
    assert written("Antidisestablishmentarianism", BODY.at(24)).text.count(" ") == 0


def test_text_that_cannot_fit_legibly_is_an_error():
    with pytest.raises(WprintError, match="too long"):
        written("word " * 200)


def test_a_name_too_long_for_its_line_breaks_after_its_hyphen():
    lines = wrap(Typesetter(), paragraph("Max Featherstonehaugh-Smythe", BODY), 36)
    rows = ["".join(span.text for span in line.spans) for line in lines]
    assert rows[-1] == "Smythe"
    assert rows[-2].endswith("Featherstonehaugh-")
