from wprint.booklet.columns import fill, unbroken_blocks
from wprint.booklet.flow import FlowItem, height_of


def line(height=10, keep=False):
    return FlowItem(height, print, keep)


def heights(items, count, room, tallest=200):
    columns, _end = fill(unbroken_blocks(items, tallest), 0, count, room)
    return [height_of(column) for column in columns]


def test_the_last_page_has_level_columns():
    assert heights([line()] * 6, 2, 200) == [30, 30]


def test_a_heading_moves_on_with_what_follows_it():
    assert heights([line(), line(), line(keep=True), line(), *[line()] * 9], 2, 30) == [20, 30]


def test_a_gap_is_dropped_at_the_top_of_a_column():
    assert heights([line(), FlowItem(5), line()], 2, 12) == [10, 10]


def test_what_no_column_could_hold_comes_apart_but_not_under_its_heading():
    group = [item._replace(grouped=True) for item in [line(keep=True), line(), line()] * 10]
    assert [height_of(block) for block in unbroken_blocks(group, 400)] == [300]
    assert [height_of(block) for block in unbroken_blocks(group, 200)] == [20, 10] * 10


def test_a_figure_taller_than_the_page_is_scaled_down():
    ((figure,),) = unbroken_blocks([line(500)], 200)
    assert figure.height <= 200
