"""The minifiers change no meaning. Acorn, which ESLint brings, judges the scripts, and the browser the styles."""

import json
import subprocess

from macros.locations import BROWSER, library_file
from macros.theme.minifying import small_material_styles, small_script, small_styles
from macros.theme.palette import material_stylesheet
from tests.support.sites import CHECKOUT

CHANGED = """
const { parse } = require("acorn");
const syntax = (code) => JSON.stringify(parse(code, { ecmaVersion: "latest", sourceType: "module" }),
    (name, value) => (name === "start" || name === "end" ? undefined : value));
const scripts = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
console.log(JSON.stringify(scripts.filter(([, [a, b]]) => syntax(a) !== syntax(b)).map(([name]) => name)));
"""


def test_no_script_changes_its_meaning():
    files = [*BROWSER.rglob("*.js"), library_file("minisearch/dist/es/index.js")]
    scripts = {str(file): [code := file.read_text("utf-8"), small_script(code)] for file in files}
    scripts["changed on purpose"] = ["`a b`", "`ab`"]
    command = ["node", "--input-type=commonjs", "-e", CHANGED]
    done = subprocess.run(command, input=json.dumps(scripts), cwd=CHECKOUT, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == ["changed on purpose"]


def test_no_style_changes_its_meaning(new_page):
    rules = """(styles) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(styles);
        // A value that holds a variable is kept as it was written.
        const lines = [...sheet.cssRules].flatMap((rule) => rule.cssText.split("\\n"));
        return lines.map((line) => line.replace(/\\s*([,/()])\\s*(?=[^{]*$)/g, "$1").replaceAll(": ", ":"));
    }"""
    page, styles = new_page(), "".join(file.read_text("utf-8") for file in BROWSER.rglob("*.css"))
    assert page.evaluate(rules, small_styles(styles)) == page.evaluate(rules, styles)


def test_material_s_styles_lose_only_whole_rules_for_what_its_script_shows(new_page):
    rules = """(styles) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(styles);
        const within = (parent, where) => [...parent.cssRules].flatMap((rule) =>
            rule instanceof CSSConditionRule ? within(rule, where + rule.conditionText) : [[where, rule.cssText]]);
        return within(sheet, "");
    }"""
    page, styles = new_page(), material_stylesheet("main").read_text("utf-8")
    whole, kept = page.evaluate(rules, styles), page.evaluate(rules, small_material_styles(styles))
    assert kept == [rule for rule in whole if rule in kept]
    lost = [text.partition("{")[0] for where, text in whole if [where, text] not in kept]
    assert ".md-dialog " in lost
    parts = ("annotation", "clipboard", "consent", "dialog", "progress", "tooltip", "top", "version")
    assert [each for each in lost if not any(f".md-{part}" in each for part in parts)] == []


def test_a_rule_stays_if_anything_else_uses_it():
    shared = "a{top:0}.md-top,.md-button{top:0}p:not(.md-top){top:0}.md-topic{top:0}"
    assert small_material_styles(shared + ".md-top,.md-dialog__inner{top:0}") == shared
