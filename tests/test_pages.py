"""The HTML reports, in a real browser."""

import json

from ipg_env import sample
from ipg_env.evaluation import load_benchmark

HOSTILE = "</pre><img src=x onerror='document.title=1'><script>document.title=2</script>"


def visit(browser, path):
    page, trouble = browser.new_page(viewport={"width": 1100, "height": 800}), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))
    page.goto(path.as_uri())
    assert trouble == [] and page.title() not in ("1", "2")
    assert page.evaluate("document.documentElement.scrollWidth") <= 1100
    assert all(chart.bounding_box()["height"] > 30 for chart in page.locator("svg.chart").all())
    return page


def test_the_dataset_report(ipg, browser, tmp_path):
    records = [sample((1, 6), index=n).to_dict() for n in range(150)]
    records[0]["question"] = HOSTILE
    records.append(records[1] | {"split": "test"})
    (tmp_path / "d.jsonl").write_text("\n".join(map(json.dumps, records)))
    printed = ipg("report", "d.jsonl", "--out", "report.html").stdout
    assert "1 questions, 1 signatures" in printed and "2 of 151 verified" in printed
    page = visit(browser, tmp_path / "report.html")
    assert page.locator("svg.chart").count() == 5
    page.fill("input", "onerror")
    assert HOSTILE in page.locator("#browse > details:visible").inner_text()


def test_the_papers_blueprint(ipg, browser, outside, tmp_path):
    printed = ipg(
        "report", outside / "classical_mechanics_v1/problems.jsonl", "--out", "report.html"
    ).stdout
    assert "R² 0.12 per problem, 0.95 over bucket means" in printed
    visit(browser, tmp_path / "report.html")


def test_the_evaluation_reports(ipg, browser, tmp_path):
    items = load_benchmark("ipg").items
    replies = [
        {"id": i.id, "completion": rf"\boxed{{{i.key}}}" if i.formula_count < 5 else HOSTILE}
        for i in items
    ]
    (tmp_path / "r.jsonl").write_text("\n".join(map(json.dumps, replies)))
    ipg("eval", "ipg", "--replies", "r.jsonl", "--out", "run")
    page = visit(browser, tmp_path / "run/report.html")
    assert "4.5 (95% interval" in page.inner_text("table")
    page.fill("input", "no_answer")
    page.locator("#browse > details:visible summary").first.click()
    assert HOSTILE in page.locator("#browse > details[open]").inner_text()
    ipg("compare", "run", "--out", "both.html")
    assert visit(browser, tmp_path / "both.html").locator("svg.chart").count() == 1
