from foiltalk.data.notebook import notebook_html


def test_estimates_read_as_one_figure_records_as_rows_and_words_stay_text():
    chance = {"value": 0.71234, "noise": [0.7, 0.72], "total": [0.6, 0.8]}
    rule = [{"feature": "<b>", "threshold": 140.5, "gone": None}]
    page = notebook_html("<i>", {"chance": chance, "rule": rule, "held": [], "<u>": True})
    assert ">0.712 (0.6 to 0.8)<" in page and ">140.5<" in page and ">yes<" in page
    assert not any(word in page for word in ("<b>", "<i>", "<u>", "held", "gone"))
