import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.fonts import install, tiny_font
from tests.support.pdf import Pdf
from wprint.i18n import _, listed
from wprint.paper.bidi import visual_order
from wprint.paper.document import Document
from wprint.paper.geometry import PAPERS, Box
from wprint.paper.style import BODY, STRONG
from wprint.paper.text import Span, StyledParagraph
from wprint.pieces.contents import dotted
from wprint.text import ISOLATE_MARKS, isolated, letters


@pytest.fixture(scope="module")
def font(tmp_path_factory):
    return install(tmp_path_factory.mktemp("fonts") / "a.ttf", tiny_font("Both", "אבגדהוدار"))


@pytest.fixture
def printed(font):
    def lines(*spans, width=150):
        """Each line's stretches, from left to right."""
        spans = tuple(Span(span, BODY) if isinstance(span, str) else span for span in spans)
        document = Document("Text", PAPERS["a4"], fonts=[font])
        document.new_page().write(Box(20, 20, width, 60), [StyledParagraph(spans)])
        pdf, rows = Pdf(document.finish()), {}
        assert pdf.faults() == []
        for text in pdf.pages[0].content.texts:
            rows.setdefault(round(text.bounds[3]), []).append(text)
        return [sorted(row, key=lambda text: text.bounds[0]) for row in rows.values()]

    return lines


@pytest.fixture
def seen(printed):
    """Each line's letters from left to right, with no spaces: a lone one leaves no trace."""
    return lambda *spans, **room: [
        "".join(text.text for text in row).replace(" ", "") for row in printed(*spans, **room)
    ]


@pytest.mark.parametrize(
    ("typed", "left_to_right"),
    [
        ("אב גד", "דג בא"),
        ("Table 3: אב גד! Go on", "Table 3: דג בא! Go on"),
        ("אב 12 גד", "דג 12 בא"),
        ("אב Ana Lee גד.", ".דג Ana Lee בא"),
        ("אב 18:30", "18:30 בא"),
        ("دار 25/12 دار", "راد 25/12 راد"),
        ("אב 3.5%", "3.5% בא"),
        ("אב גד הו Ana (Lee)", "Ana (Lee) וה דג בא"),
        ("אב (גד)", "(דג) בא"),
        ("دار found the river.", "راد found the river."),
    ],
)
def test_typed_text_runs_in_its_own_direction(seen, typed, left_to_right):
    assert seen(typed) == [left_to_right.replace(" ", "")]


def test_a_sentence_keeps_its_direction_whatever_is_put_in_it(seen):
    assert seen(_("{name} folds.", name="אב גד הו")) == ["והדגבאfolds."]
    assert seen(_("{name}: {count}", name="אב!", count=3)) == ["!בא:3"]
    assert seen(_("Played by {names}", names=listed(["אב", "גד", "הו"]))) == ["Playedbyבא,דגandוה"]
    assert seen(dotted("אב", "18:30", "גד")) == ["בא·18:30·דג"]


def test_a_quotation_keeps_its_direction_over_a_line_break(seen):
    sentence = _("Say “{text}” now.", text="אב גד הו 18:30 אב!")
    assert seen(sentence, width=24) == ["Say“דגבא", "18:30וה", "!בא”now."]


def test_a_story_starts_each_line_on_the_right(printed, seen):
    story = "אבגד אבגד הוהו Ana Lee."
    assert seen(story, width=31) == ["דגבאדגבא", ".AnaLeeוהוה"]
    assert [row[-1].bounds[2] for row in printed(story, width=31)] == pytest.approx([51, 51], 0.01)


def test_a_line_of_a_story_with_only_latin_words_still_ends_on_the_left(seen):
    assert seen("אב גד הו Montgomery.", width=26) == ["והדגבא", ".Montgomery"]


def test_styles_follow_the_direction_of_their_paragraph(seen):
    assert seen(Span("אב. ", STRONG), "גד הו") == ["והדג.בא"]
    assert seen(Span("SOL ", STRONG), "גד הו!") == ["SOL!והדג"]


def test_a_mirrored_bracket_does_not_change_how_others_copy(seen):
    assert seen(_("{name} (Ana)", name="אב (גד)")) == ["(דג)בא(Ana)"]


def test_marks_stay_out_of_titles_and_bookmarks():
    document = Document(dotted("אב", "Ana"), PAPERS["a4"])
    document.new_page()
    document.bookmark(isolated("גד"))
    pdf = Pdf(document.finish())
    assert (pdf.title, pdf.bookmarks) == ("אב · Ana", [(0, "גד", 1)])


WORDS = st.lists(st.sampled_from([*"abאבدر12٣:/.,+%$!()[]", " a", " א", " 1"]), max_size=8)
PHRASES = st.recursive(
    WORDS.map("".join),
    lambda inner: st.tuples(inner, st.sampled_from("\u2066\u2067"), inner, inner).map(
        lambda parts: "{}{}{}\u2069{}".format(*parts)
    ),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(PHRASES, st.booleans())
def test_the_order_agrees_with_a_full_implementation(text, rtl):
    """python-bidi's compiled one, which the pocket site cannot run."""
    ours = "".join(letter.text for letter in visual_order(letters(text), rtl=rtl))
    assert ours == ISOLATE_MARKS.sub("", get_display(text, base_dir="R" if rtl else "L"))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(st.sampled_from("א(\u2066\u2067\u2068\u2069\u202e\u200c\n\u05ff") | st.characters()))
def test_no_text_loses_a_letter(text):
    ordered = [letter.text for letter in visual_order(letters(text), rtl=True)]
    assert sorted(ordered) == sorted(one for one in letters(text) if not ISOLATE_MARKS.match(one))
