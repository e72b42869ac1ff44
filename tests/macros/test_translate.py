"""The PO files that `paravent translate` writes, and what a build makes of them."""

import json
import re

import polib
import pytest

from tests.support.languages import dragon_site, po_text, translate_all
from tests.support.sites import edit, paravent, refusal, write_files

VERDICT = "{dragon} keeps {n} {n:sack|sacks}."


def entries(site, lang):
    """As another library than Babel reads them."""
    return polib.pofile(site / f"locales/{lang}.po")


def verdict(site, lang, sacks):
    return paravent("calc", "hoard", f"sacks={sacks}", "--lang", lang, cwd=site).stdout.replace("\u00a0", " ")


@pytest.fixture
def site(tmp_path):
    return dragon_site(tmp_path, ["en", "pl"])


def test_a_file_holds_all_that_readers_see_with_its_context_and_a_second_run_changes_nothing(site):
    said = paravent("translate", "pl", cwd=site).stdout.replace("\u00a0", " ")
    written = entries(site, "pl")
    assert said == f"locales/pl.po: {len(written)} wordings, of which {len(written) - 7} are still to translate.\n"
    assert written.metadata["Language"] == "pl"
    assert "charset=utf-8" in written.metadata["Content-Type"].lower()
    ids = {each.msgid for each in written}
    assert {"Search", "Ready offline", "Red dragon", "Greed", "A dragon's gold.", "Total weight"} <= ids
    assert not [each for each in ids if "PO format" in each or "Crash test" in each]
    assert len({(each.msgctxt, each.msgid) for each in written}) == len(written)
    assert all(each.occurrences and each.comment and not each.flags for each in written)

    entry = written.find(VERDICT)
    assert entry.msgstr == "{dragon} ma {n} {n:worek|worki|worków}."
    assert entry.occurrences[0][0] == "hoard/__init__.py"
    for note in ("A sack is a bag of gold.", "garde {n}", "{n} stands for: sacks", "few (2, 3, 4, 22)"):
        assert note in entry.comment.replace("\n", " ")

    before = (site / "locales/pl.po").read_bytes()
    paravent("translate", "pl", cwd=site)
    assert (site / "locales/pl.po").read_bytes() == before


def test_an_update_loses_no_translation_and_a_reworded_sentence_waits_for_review(site):
    edit(site / "locales/pl.po", 'msgid "Greed"', '# Ask the author.\nmsgid "Greed"')
    paravent("translate", "pl", cwd=site)
    edit(site / "hoard/__init__.py", "{dragon} keeps {n}", "{dragon} now keeps {n}")
    edit(site / "hoard/__init__.py", 'en="Greed"', 'en="Lust for gold"')
    for _ in range(2):
        paravent("translate", "pl", cwd=site)
    written = entries(site, "pl")
    (fuzzy,) = written.fuzzy_entries()
    assert (fuzzy.previous_msgid, fuzzy.msgstr[:11]) == (VERDICT, "{dragon} ma")
    assert {each.msgid: each.msgstr for each in written.obsolete_entries()}["Greed"] == "Chciwość"
    assert "Zielony smok now keeps 2 sacks." in verdict(site, "pl", 2)

    edit(site / "hoard/__init__.py", 'en="Lust for gold"', 'en="Greed"')
    paravent("translate", "pl", cwd=site)
    back = entries(site, "pl").find("Greed")
    assert (back.msgstr, back.tcomment) == ("Chciwość", "Ask the author.")


def test_a_file_that_an_editor_saved_its_own_way_is_read(site):
    paravent("translate", "pl", cwd=site)
    written = entries(site, "pl")
    written.metadata |= {"X-Generator": "Poedit 3.4", "Last-Translator": "Tłumacz <t@example.org>"}
    written.wrapwidth = 40
    written.find(VERDICT).msgstr = '{n} {n:"worek"|"worki"|"worków"} strzeże ten bardzo stary i bardzo zły {dragon}.'
    (site / "locales/pl.po").write_bytes(b"\xef\xbb\xbf" + str(written).replace("\n", "\r\n").encode())
    paravent("translate", "pl", cwd=site)
    assert entries(site, "pl").metadata["Last-Translator"] == "Tłumacz <t@example.org>"
    assert '5 "worków" strzeże ten bardzo stary i bardzo zły Zielony smok.' in verdict(site, "pl", 5)


@pytest.mark.parametrize(
    ("lang", "counts"),
    [
        ("pl", {1: "ma 1 worek.", 22: "ma 22 worki.", 12: "ma 12 worków."}),
        ("ja", {1: "1袋を緑の竜が守ります。", 1200: "1,200袋を"}),
        ("ar", {1: " كيسًا واحدًا.", 2: " كيسين.", 3: " 3 أكياس.", 11: " 11 كيسًا.", 100: " 100 كيس."}),
    ],
)
def test_a_translation_has_its_own_plurals_and_its_own_order(tmp_path, lang, counts):
    site = dragon_site(tmp_path, [lang])
    for sacks, said in counts.items():
        assert said in verdict(site, lang, sacks)


@pytest.mark.parametrize(
    ("wording", "named"),
    [
        ("{smok} ma {n} {n:a|b|c}.", "{smok}"),
        ("{dragon} ma {n} {n:a|b}.", "has 2 forms, but “pl” takes 3 or 4"),
        ("{dragon} ma {n} {n:a/b/c}.", "unknown form"),
        ("Ma {n} {n:a|b|c}.", "{dragon}"),
        ('{dragon} ma "{n}".', "not in the PO format"),
    ],
)
def test_a_fault_in_a_translation_fails_the_build_with_its_line(site, wording, named):
    write_files(site, {"locales/pl.po": po_text({"Greed": "Chciwość", VERDICT: wording})})
    message = refusal("build", cwd=site).replace("\u00a0", " ")
    assert re.search(r"locales/pl\.po:[45]: ", message)
    assert named in message


def test_a_file_that_cannot_be_read_is_never_written_over(site):
    broken = po_text({"Greed": "Chciwość"}).encode("iso-8859-2")
    (site / "locales/pl.po").write_bytes(broken)
    assert "locales/pl.po: save this file as UTF-8" in refusal("translate", "pl", cwd=site)
    assert (site / "locales/pl.po").read_bytes() == broken


@pytest.mark.parametrize("typed", ["german", "../pl", "zz"])
def test_what_is_no_language_is_refused(site, typed):
    assert "is not the code of a known language" in refusal("translate", typed, cwd=site)
    assert [file.name for file in (site / "locales").iterdir()] == ["pl.po"]


def test_the_build_counts_what_is_left_until_nothing_is(site):
    paravent("translate", "pl", cwd=site)
    total = len(entries(site, "pl"))
    assert f"pl: {total - 7} of {total} wordings are not translated" in paravent("build", cwd=site).stderr
    translate_all(site, "pl", lambda english: english.replace("|", "|x|"))
    assert "not translated" not in paravent("build", cwd=site).stderr


def test_french_and_english_files_correct_a_sentence_and_leave_the_data_as_it_was(tmp_path):
    site = dragon_site(tmp_path, ["fr", "en"])
    corrections = {"fr": {"Green dragon": "Dragon d'émeraude !"}, "en": {"Count the hoard": "Tally the hoard"}}
    write_files(site, {f"locales/{lang}.po": po_text(each) for lang, each in corrections.items()})
    assert "not translated" not in paravent("build", cwd=site).stderr
    assert "Dragon d’émeraude\u202f!" in (site / "site/fr/hoard/index.html").read_text("utf-8")
    assert "Tally the hoard" in (site / "site/en/hoard/index.html").read_text("utf-8")
    row = json.loads((site / "site/api/v1/tables/dragons.json").read_bytes())["rows"][0]
    assert row["name"] == {"fr": "Dragon vert", "en": "Green dragon"}


def test_one_english_word_with_two_meanings_has_two_entries(site):
    edit(site / "hoard/__init__.py", 'Text(fr="Poids total", en="Total weight")', 'Text(fr="Pesée", en="Weight")')
    paravent("translate", "pl", cwd=site)
    written = entries(site, "pl")
    written.find("Weight", msgctxt="Poids").msgstr = "Waga"
    written.find("Weight", msgctxt="Pesée").msgstr = "Ważenie"
    written.save()
    assert "Ważenie" in verdict(site, "pl", 1)
    assert "Waga" in paravent("calc", "hoard", "--help", "--lang", "pl", cwd=site).stdout
