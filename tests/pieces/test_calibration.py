"""Prints the test sheet on a simulated printer, and reads it against the light."""

import math

import pytest

from tests.support.pdf import Pdf
from wprint.i18n import languages
from wprint.kit.job import make_calibration
from wprint.kit.options import PrintOptions
from wprint.paper.geometry import PAPERS


def read(edge, drift, **options):
    """What shows through the back, when the printer moves backs right and up by `drift`."""
    front, back = Pdf(make_calibration(PrintOptions(**options))).pages

    def through(x, y):
        x, y = (x, front.height - y) if edge == "short" else (front.width - x, y)
        return x - drift[0], y + drift[1]

    def nearest_text(point):
        return min(back.content.texts, key=lambda text: math.dist(text.points[0], point)).text

    upright, level = (through(*line.centre) for line in front.content.lines[:2])
    ink = front.render(2).convert("L").crop((0, 0, round(front.width * 2), 2 * int(level[1] / 2)))
    top = ink.point(lambda grey: grey < 128).getbbox()[1] / 2
    readings = []
    dashes = [line for line in back.content.lines if line.dashed]
    numbers = [text for text in back.content.texts if text.text[-1].isdigit()]
    for axis, seen in ((0, upright[0]), (1, level[1])):
        scale = [dash for dash in dashes if dash.points[0][axis] == dash.points[1][axis]]
        dash = min(scale, key=lambda dash: abs(dash.centre[axis] - seen))
        beside = [n for n in numbers if abs(n.centre[1 - axis] - dash.centre[1 - axis]) < 1]
        readings.append(float(min(beside, key=lambda n: math.dist(n.centre, dash.centre)).text))
    return nearest_text(through(front.width / 2, top + 3.5)), tuple(readings)


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(("drift", "cure"), [((3.4, -1.1), (-3.5, 1)), ((-0.5, 4), (0.5, -4))])
def test_it_tells_the_edge_and_the_offset_that_cures_the_drift(edge, drift, cure):
    assert read(edge, drift) == (edge, cure)
    assert read(edge, drift, back_offset=cure) == (edge, (0, 0))


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("paper", PAPERS)
def test_it_prints_cleanly(paper, lang):
    assert Pdf(make_calibration(PrintOptions(paper=paper, lang=lang))).faults() == []
