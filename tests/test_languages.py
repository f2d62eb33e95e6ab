"""The catalogues are whole and sound, and the source has no text that goes round them."""

import ast
import re
from collections import Counter
from functools import cache
from importlib import import_module

import pytest
import uharfbuzz
from jinja2 import Environment

from scripts import translations
from scripts.translations import ROOT, forms
from wprint import i18n
from wprint.data import FONTS, LOCALES, TEMPLATES
from wprint.errors import WprintError
from wprint.i18n import _, languages, ngettext, pgettext, speaking
from wprint.workshop.roster.reader import read_list

UPDATE = "Run scripts/translations.py, and translate what it lists."
in_each_language = pytest.mark.parametrize("lang", languages()[1:])
extracted = cache(translations.extracted)


@cache
def catalogue(lang):
    return translations.read(LOCALES / f"{lang}.po")


def messages(lang):
    return [message for message in catalogue(lang) if message.id]


def texts(lang):
    return [form for message in messages(lang) for form in forms(message.string)]


def test_french_and_italian_are_shipped():
    assert {"en", "fr", "it"} <= set(languages())


@in_each_language
def test_no_message_is_missing_stale_untranslated_or_fuzzy(lang):
    def keys(entries):
        return {(message.context, forms(message.id)) for message in entries if message.id}

    assert keys(catalogue(lang)) == keys(extracted()), UPDATE
    assert [message.id for message in translations.untranslated(catalogue(lang))] == [], UPDATE
    assert not catalogue(lang).obsolete, UPDATE


@in_each_language
def test_values_marks_options_and_plural_forms_match_the_source(lang):
    def fixed_parts(text):
        parts = Counter(re.findall(r"\{\w*\}|[{}\n]|\*\*|--[a-z-]*[a-z]", text))
        return parts, text.startswith("**")

    for message in messages(lang):
        english, translated = forms(message.id), forms(message.string)
        assert len(translated) == (catalogue(lang).num_plurals if english[1:] else 1), english
        for text in translated:
            assert fixed_parts(text) in map(fixed_parts, english), text


@in_each_language
def test_the_product_reads_a_catalogue_as_babel_does(lang):
    read = {(m.context or "", forms(m.id)[0]): list(forms(m.string)) for m in messages(lang)}
    assert i18n._catalogue(lang).forms == read


@in_each_language
def test_every_bundled_font_has_the_characters_that_a_language_adds(lang):
    english = (form for message in messages(lang) for form in forms(message.id))
    used = set("".join(texts(lang))) - set("".join(english))
    for path in FONTS.glob("*.ttf"):
        has = uharfbuzz.Face(path.read_bytes()).unicodes
        assert {character for character in used if ord(character) not in has} == set(), path.name


@pytest.mark.parametrize(
    ("lang", "mistake"),
    [
        ("fr", r"'|  |[^\xa0\u202f][;!?»]|[^\xa0]:(?![/\d])|«[^\xa0]"),
        ("fr", r"\b(de|que) \{(name|names|seat|seats|other)\}"),  # it would need “d’” before Anna
        ("it", r"'|  |\s[:;!?»]|«\s"),
    ],
)
def test_punctuation_and_elision(lang, mistake):
    assert [text for text in texts(lang) if re.search(mistake, text)] == []


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["0 chips", "1 chip", "2 chips"]),
        ("fr", ["0 jeton", "1 jeton", "2 jetons"]),
        ("it", ["0 gettoni", "1 gettone", "2 gettoni"]),
    ],
)
def test_each_language_has_its_own_plurals(lang, expected):
    with speaking(lang):
        assert [ngettext("{count} chip", "{count} chips", n) for n in range(3)] == expected


@pytest.mark.parametrize(
    ("lang", "table", "keeper"), [("fr", "Table", "Meneur"), ("it", "Tavolo", "Conduttore")]
)
def test_the_headings_that_the_host_is_told_to_use_are_understood(lang, table, keeper):
    assert any(f"{table} 2" in text and keeper in text for text in texts(lang))
    with speaking(lang):
        listing = f"{_('Name')},{table},{keeper}\nAnna,1,\nBruno,2,x\n"
    people = read_list(listing.encode()).roster().people
    assert [(person.table, person.keeper) for person in people] == [("1", False), ("2", True)]


@pytest.fixture
def locales(tmp_path, monkeypatch):
    """An empty folder of catalogues, which the script writes and the product reads."""
    monkeypatch.setattr(translations, "extracted", extracted)
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    for name in ("languages", "_catalogue"):
        monkeypatch.setattr(i18n, name, cache(getattr(i18n, name).__wrapped__))
    return tmp_path


def test_a_new_language_takes_one_catalogue_and_falls_back_on_english(locales, capsys):
    assert translations.main(["pl"], locales) == len(extracted())
    assert "pl.po: wprint/catalogue.py: The Rule Game" in capsys.readouterr().out
    polish = translations.read(locales / "pl.po")
    polish["Undo"].string = 'Cofnij "\\"'
    polish["{count} chip"].string = ("{count} żeton", "{count} żetony", "{count} żetonów")
    polish["Fold"].string, polish["Fold"].flags = "Złóż", {"fuzzy"}
    polish.add("No longer in the source", "Nieaktualne")
    (locales / "pl.po").write_bytes(translations.written(polish))

    assert translations.main(["pl"], locales) == len(extracted()) - 2
    saved = (locales / "pl.po").read_bytes()
    assert b"Nieaktualne" not in saved
    (locales / "pl.po").write_bytes(b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))  # Notepad
    assert i18n.languages() == ("en", "pl")
    with speaking("pl"):
        assert [_("Undo"), _("Fold"), pgettext("menu", "More")] == ['Cofnij "\\"', "Fold", "More"]
        chips = [ngettext("{count} chip", "{count} chips", count) for count in (1, 3, 5)]
        assert chips == ["1 żeton", "3 żetony", "5 żetonów"]
        assert ngettext("{count} move", "{count} moves", 5) == "5 moves"
    translations.main(["pl"], locales)
    assert (locales / "pl.po").read_bytes() == saved


@pytest.mark.parametrize("code", ["en", "xx", "pt_BR", "../fr"])
def test_a_code_that_is_no_new_language_is_refused(locales, code):
    with pytest.raises(SystemExit, match="Give a code such as de"):
        translations.main([code], locales)
    assert list(locales.iterdir()) == []


def bare_words(template):
    """What a template would show or speak just as it is written."""
    tokens = Environment().lex(template)
    html = "".join(text if kind == "data" else " " for _line, kind, text in tokens)
    spoken = re.findall(r'\b(?:alt|title|placeholder|aria-label)="([^"]*)"', html)
    shown = re.sub(r'<[^>]*>|&\w+;|[\w-]+="[^"]*"', " ", html)
    return set(re.findall(r"[^\W\d_]{2,}", " ".join([shown, *spoken])))


def test_no_template_has_words_of_its_own():
    sample = '<a title="Back" class="{{ x }} y">{% if z %}Go{% endif %} {{ _("Home") }}</a>'
    assert bare_words(sample) == {"Back", "Go"}
    for path in TEMPLATES.glob("pages/**/*.html"):
        assert bare_words(path.read_text(encoding="utf-8")) <= {"wprint", "weid"}, path


@pytest.mark.parametrize("family", ["common", "rule", "weid", "talk", "timer"])
def test_every_line_of_the_log_and_every_refusal_is_a_message(family):
    wording = import_module(f"wprint.wording.{family}")
    for sentence in [*wording.LINES.values(), *wording.REFUSALS.values()]:
        assert forms(sentence)[0] in extracted(), sentence


def test_no_error_or_terminal_line_is_written_in_place():
    errors = {kind.__name__ for kind in (WprintError, *WprintError.__subclasses__())}
    for path in [*ROOT.glob("wprint/**/*.py"), *ROOT.glob("companion/**/*.py")]:
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(call, ast.Call) and getattr(
                call.func, "id", getattr(call.func, "attr", "")
            )
            if name in {*errors, "BadParameter", "echo", "confirm"}:
                parts = [
                    p for argument in call.args for p in getattr(argument, "values", [argument])
                ]
                written = [str(part.value) for part in parts if isinstance(part, ast.Constant)]
                assert not re.search(r"[a-z] [a-z]", "|".join(written)), (path, call.lineno)
