import pytest

from tests.support.host import THIRTY
from tests.support.pdf import Pdf
from tests.workshop.test_pack import seated
from wprint.errors import WprintError
from wprint.i18n import languages, speaking
from wprint.kit.options import PrintOptions
from wprint.workshop.choices import WorkshopChoices
from wprint.workshop.pack import make_timed_plan
from wprint.workshop.timed_plan import MOST_STEPS, Step, our_plan, parse_plan, plan_text, read_plan

STEPS = (Step(5, "Échauffement: 2 mots, 1 règle"), Step(40, "Play"))


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("name", ["45", "90"])
@pytest.mark.parametrize("family", ["rule", "weid", "talk"])
def test_our_plans_last_as_long_as_they_say_and_can_be_edited(family, name, lang):
    with speaking(lang):
        steps = our_plan(family, name)
    assert sum(step.minutes for step in steps) == int(name)
    assert [step.minutes for step in parse_plan(plan_text(steps))] == [s.minutes for s in steps]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "5 Échauffement: 2 mots, 1 règle\n40 Play",
        "# Monday\r\n\r\n- 5 min: Échauffement: 2 mots, 1 règle\r\n- 40 minutes – Play\r\n",
        'Minutes,Step\n5,"Échauffement: 2 mots, 1 règle"\n40,Play\n,\n',
        ";5;Échauffement: 2 mots, 1 règle\n;40;Play",
        "5\tÉchauffement: 2 mots, 1 règle\n40’\tPlay",
        "Échauffement: 2 mots, 1 règle;5\nPlay (40 min)",
        "1. Échauffement: 2 mots, 1 règle (5 min)\n2. Play (40 min)",
    ],
)
def test_a_plan_reads_the_same_however_it_was_typed_and_saved(text, encoding):
    assert read_plan(text.encode(encoding), "plan.txt") == STEPS


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"5 Warm up\nPlay", "Line 2"),
        (b"0 Rest", "Line 1"),
        (b"10:30 Arrive", "Line 1"),
        (b"2.5 Stretch", "Line 1"),
        (b"10", "Line 1"),
        (b"1. Warm up\n2. Play", "Line 1"),
        (b"5,Warm up\n#N/A,Play", "Line 2"),
        (b"5 " + b"x" * 301, "too long"),
        (b"5 Step\n" * 15, "14 steps"),
        (b"", "holds no plan"),
        (b"PK\x03\x04\0\0\0\x08", "holds no plan"),
    ],
)
def test_a_wrong_plan_says_where(data, said):
    with pytest.raises(WprintError, match=said):
        read_plan(data, "plan.txt")


def test_the_leaders_page_has_each_start_and_holds_the_longest_plan():
    def printed(steps):
        return Pdf(make_timed_plan(seated(THIRTY), WorkshopChoices(PrintOptions(), plan=steps)))

    ours = printed(our_plan("rule", "90")).text
    assert all(words in ours for words in ("90 minutes", "our suggestion", "0:18", "1:18"))
    longest = printed((Step(600, "Much to do. " * 25),) * MOST_STEPS)
    assert (len(longest.pages), longest.faults()) == (1, [])
    assert "our suggestion" not in longest.text
