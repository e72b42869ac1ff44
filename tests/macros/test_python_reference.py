"""The manual gives every public name, in each language, with its signature and an example that works."""

import doctest
import re
import sys
from html import unescape

import pytest

from macros.collections.reading import read_collections
from macros.project import load_project
from macros.reference import SETUP, examples, public_names
from macros.reference.signatures import signature
from site_calculators.fields import FieldOptions
from tests.support.sites import CHECKOUT


@pytest.fixture(scope="module")
def starter():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(CHECKOUT / "macros/starter")
        patch.setattr(sys, "dont_write_bytecode", True)
        project = load_project(CHECKOUT / "macros/starter/mkdocs.yml")
        for each in read_collections(project, project.new_faults()).values():
            each.install()
        yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "skyships"]:
        del sys.modules[name]


def test_every_example_is_of_a_public_name():
    assert examples().keys() == {SETUP, *public_names()}


@pytest.mark.parametrize("name", public_names())
def test_an_example_gives_what_it_shows(starter, name):
    source, report = f"{examples()[SETUP]}\n{examples()[name]}", []
    test = doctest.DocTestParser().get_doctest(source, dict(public_names(), __name__="builtins"), name, None, None)
    assert not doctest.DocTestRunner(verbose=False).run(test, out=report.append).failed, "".join(report)
    assert test.examples[-1].want


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_page_describes_every_name_and_every_option(lang):
    page = "".join(file.read_text("utf-8") for file in CHECKOUT.glob(f"docs/{lang}/manual/authors/python*.md"))
    described = re.findall(r'^`(\w+)` .+\n\{\{ python_name\("\1"\) \}\}$', page, re.MULTILINE)
    assert sorted(described) == sorted(public_names())
    assert [option for option in FieldOptions.__optional_keys__ if f"`{option}`" not in page] == []


def test_a_signature_is_written_as_an_author_would(built_site):
    assert signature("Step", public_names()) == "Step(text: Text, rule: str | None = None, notes: Sequence[Note] = ())"
    assert signature("parse_dice", public_names()).startswith("parse_dice(")
    page = unescape(
        "".join(file.read_text("utf-8") for file in built_site.glob("fr/manual/authors/python*/index.html"))
    )
    assert [name for name in public_names() if signature(name, public_names()) not in page] == []
