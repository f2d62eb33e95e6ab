import pytest

from wprint.text import alphabetical

IN_ORDER = {
    "en": "Adam|Ærin|Afia|Dana|Đorđe|Dov|Émile|Emma|Işık|Ivo|Luca|Łucja|Luke|Øystein|Ozan|Vera|Þór",
    "fr": "Ana|Ana Roy|Ana-Lou|Anaïs|de Witt|Dean|O’Brien|Oakes|Odile|Œdipe|Olga|Strauß|Stravinsky",
    "uk": "Гнат|Ґава|Дарина|Ернест|Євген|Жанна|Ирина|Іван|Їжак|Йосип|Катя|Яна",
    "ru": "Егор|Ёлкин|Ефим|Иосиф|Йен",
    "sr": "Душан|Ђорђе|Ема|Иван|Јован|Лука|Љубица|Нина|Његош|Тома|Ћира|Чеда|Џон|Шана",
    "el": "Άννα|Βασίλης|Ελένη|Έφη|Ωρίων",
    "ar": "إبراهيم|أحمد|أمل|بدر|محمد|يوسف",
    "fa": "بهرام|پریا|تارا|ژاله|سارا|کامران|گلی|لیلا|یاسمن",
    "hi": "अमित|कमल|किरण|क्षमा|प्रिया",
    "th": "กมล|เกษม|ขวัญ|สมชาย|เอก",
}


@pytest.mark.parametrize("language", IN_ORDER)
def test_names_sort_as_their_language_does(language):
    names = IN_ORDER[language].split("|")
    backwards = names[::-1]
    assert sorted(backwards, key=alphabetical) == names


@pytest.mark.parametrize("language", IN_ORDER)
def test_a_browser_sorts_them_alike(browser, language):
    """So the orders above are the Unicode consortium's, not only ours."""
    names = IN_ORDER[language].split("|")
    sort = "([names, language]) => names.sort(new Intl.Collator(language).compare)"
    with browser.new_page() as page:
        assert page.evaluate(sort, [names[::-1], language]) == names
