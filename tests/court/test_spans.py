import pytest

from hardwood_court.spans import Span, span

read = span(1, 40)


@pytest.mark.parametrize("cell", ["3-17", "3 - 17", "3 to 17", "3 TO 17", "3..17", "3\u201317"])
def test_a_range_as_people_type_it(cell):
    assert read(cell) == Span(3, 17)


@pytest.mark.parametrize("cell", ["17-Mar", "Mar-17", "17. Mar", "3/17/2025", "17/03/2025", "2025-03-17"])
def test_a_range_that_a_spreadsheet_took_for_a_day(cell):
    assert read(cell) == Span(3, 17)


@pytest.mark.parametrize("cell", ["Jan-34", "1/1/1934", "1934-01-01", "01/01/34"])
def test_a_range_that_a_spreadsheet_took_for_a_month_and_year(cell):
    assert read(cell) == Span(1, 34)


@pytest.mark.parametrize("cell", ["17-3", "0-5", "1-41", "45733", "1-", "1, 3", "many", "Mar"])
def test_what_is_no_range_is_refused(cell):
    with pytest.raises(ValueError, match="is not a range"):
        read(cell)


def test_every_range_is_written_so_that_it_is_no_date_and_reads_back():
    for each in (Span(low, high) for low in range(1, 41) for high in range(low, 41)):
        assert "-" not in str(each)
        assert read(str(each)) == read(each.printed) == each
