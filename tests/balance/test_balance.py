from tests.balance import campaign, report


def test_the_short_table_meets_every_target():
    assert [row for row in report.rows(short=True) if not row[-1]] == []


def test_a_value_outside_its_range_is_a_miss():
    assert campaign.within("", [5, 9], 5, 9, "s")[-1]
    assert not campaign.within("", [4, 9], 5, None, "s")[-1]
    assert not campaign.within("", [5, 10], None, 9, "s")[-1]
