"""The linter holds the styles against the browsers that the manual names."""

import json
import re
import subprocess

from tests.support.sites import CHECKOUT

NAMES = {"chrome": "Chrome", "edge": "Edge", "firefox": "Firefox", "safari": "Safari", "safari_ios": "iOS"}
TOO_NEW = [
    "a { mask: url(pin.svg) }",
    "a { text-decoration: underline dotted }",
    "a { print-color-adjust: exact }",
    "a { color: light-dark(red, blue) }",
    "a { text-wrap: balance }",
    "a { margin: 1rex }",
    "a { b { color: red } }",
    "a:popover-open { color: red }",
    "@starting-style { a { color: red } }",
]
OLD_ENOUGH = [
    "a { -webkit-mask-image: url(pin.svg); mask-image: url(pin.svg) }",
    "a:has(b) { text-decoration: underline }",
    "@supports (text-wrap: balance) { a { text-wrap: balance } }",
]


def eslint(*arguments, code=""):
    command = [CHECKOUT / "node_modules/.bin/eslint", *arguments]
    return json.loads(subprocess.run(command, input=code, cwd=CHECKOUT, capture_output=True, text=True).stdout)


def test_it_refuses_what_one_of_them_lacks():
    (report,) = eslint("--stdin", "--stdin-filename=tried.css", "--format=json", code="\n".join(TOO_NEW + OLD_ENOUGH))
    assert {TOO_NEW[message["line"] - 1] for message in report["messages"]} == set(TOO_NEW)


def test_it_refuses_left_and_right_which_a_right_to_left_page_would_not_mirror():
    physical = ["margin-left: 0", "right: 0", "border-top-left-radius: 0", "text-align: right", "float: left"]
    physical += ["padding: 0 calc(1px + 2px) 0 0", "inset: 0 0 0 auto", "border-radius: 8px 0 0 8px"]
    logical = ["margin-inline-start: 0", "text-align: end", "padding: 0 1px 2px 1px", "border-radius: 8px 8px 0 0"]
    tried = physical + logical
    code = "\n".join(f"a {{ {declaration} }}" for declaration in tried)
    (report,) = eslint("--stdin", "--stdin-filename=tried.css", "--format=json", code=code)
    assert [tried[message["line"] - 1] for message in report["messages"]] == physical


def test_its_browsers_are_the_manuals():
    _, options = eslint("--print-config", "tried.css")["rules"]["paravent/supported"]
    assert options["browsers"].keys() == NAMES.keys()
    for lang in ("fr", "en"):
        manual = "".join(file.read_text("utf-8") for file in (CHECKOUT / "docs" / lang / "manual").rglob("*.md"))
        for browser, version in options["browsers"].items():
            assert re.search(rf"^\| [^|]*{NAMES[browser]}[^|]*\| {re.escape(version)} \|", manual, re.MULTILINE)
