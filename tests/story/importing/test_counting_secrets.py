import pytest

from assistant.story.report import report_on

FOLD = "<details><summary>Hemmelig</summary><p>Selen er snill.</p><p>Den liker sild.</p></details>"


@pytest.mark.parametrize(
    ("body", "count"),
    [
        (FOLD, "1 hemmelighet"),
        (f"{FOLD}<p>Dere ror videre.</p>{FOLD}", "2 hemmeligheter"),
        (f"{FOLD}<p>Til spillederen: Snakk lavt.</p>", "2 hemmeligheter"),
    ],
)
def test_a_secret_of_several_paragraphs_counts_once_and_shows_them_all(adventure_of, body, count):
    report = report_on(adventure_of(f"<h1>Skjæret</h1><p>Dere ser en sel.</p>{body}", "hefte.html"))
    texts = [finding.text for each in report.sections for finding in each.findings]
    assert count in report.counts and "Hemmelig / Selen er snill. / Den liker sild." in texts
