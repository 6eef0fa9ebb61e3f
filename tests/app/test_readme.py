"""The README's examples run, and show what Hardwood really prints."""

import re
import shlex

from tests.support import ROOT, run

README = (ROOT / "README.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)


def test_each_command_runs_and_prints_the_lines_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sessions = [session for block in blocks("console") for session in block.split("$ hardwood ")[1:]]
    assert sessions
    for session in sessions:
        command, *shown = session.splitlines()
        printed = run(*shlex.split(command, comments=True)).stdout.splitlines()
        assert [line for line in shown if line not in printed and line != "..."] == []


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [example] = blocks("python")
    assert "assert" in example
    exec(example, {})


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_between_pages_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8")):
            target = page.parent / link if link else page
            assert target.exists(), page.name
            assert not anchor or anchor in anchors(target), page.name


def test_it_lists_every_page():
    table = README.partition("## Documentation")[2]
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in table] == []
