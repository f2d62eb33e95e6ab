from wprint.booklet.columns import fill, unbroken
from wprint.booklet.galley import Strip, height_of


def line(height=10, keep=False):
    return Strip(height, print, keep)


def heights(strips, count, room, tallest=200):
    columns, _end = fill(unbroken(strips, tallest), 0, count, room)
    return [height_of(column) for column in columns]


def test_the_last_page_has_level_columns():
    assert heights([line()] * 6, 2, 200) == [30, 30]


def test_a_heading_moves_on_with_what_follows_it():
    assert heights([line(), line(), line(keep=True), line(), *[line()] * 9], 2, 30) == [20, 30]


def test_a_gap_is_dropped_at_the_top_of_a_column():
    assert heights([line(), Strip(5), line()], 2, 12) == [10, 10]


def test_what_no_column_could_hold_comes_apart_but_not_under_its_heading():
    group = [strip._replace(grouped=True) for strip in [line(keep=True), line(), line()] * 10]
    assert [height_of(run) for run in unbroken(group, 400)] == [300]
    assert [height_of(run) for run in unbroken(group, 200)] == [20, 10] * 10


def test_a_figure_taller_than_the_page_is_scaled_down():
    ((figure,),) = unbroken([line(500)], 200)
    assert figure.height <= 200
