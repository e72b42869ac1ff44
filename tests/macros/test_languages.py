"""Which languages a site is in, where its pages come from, and what stands in for those that are missing."""

import json
import re

import pytest

from macros.project import load_project
from tests.support.languages import dragon_site, po_text
from tests.support.sites import edit, paravent, refusal, write_files


def page(site, path):
    return (site / "site" / path / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("pages", "settings", "languages"),
    [
        (["en/a", "fr/a", "es/a"], "", ("fr", "en", "es")),
        (["de/a"], "", ("de",)),
        (["pt_BR/a", "ja/a"], "", ("ja", "pt-BR")),
        (["index", "no/a", "gm/b"], "", ("en",)),
        (["en/a", "it/b"], "", ("en",)),
        (["index"], "theme: {name: material, language: de}", ("de",)),
        (["index"], "plugins: [{paravent: {languages: [no, qya]}}]", ("no", "qya")),
    ],
)
def test_a_site_s_languages_are_those_that_it_names_or_has_folders_for(tmp_path, pages, settings, languages):
    write_files(tmp_path, {"mkdocs.yml": f"site_name: S\n{settings}", **{f"docs/{each}.md": "# A" for each in pages}})
    assert load_project(tmp_path / "mkdocs.yml").languages == languages


def test_a_german_site_is_german_alone(tmp_path):
    site = dragon_site(tmp_path, ["de"])
    paravent("build", cwd=site)
    html = page(site, "de/hoard")
    assert re.search(r'<html[^>]* lang="de"', html)
    assert "Grüner Drache hütet 5\u00a0Säcke." in html
    assert '<bdi lang="en">Red dragon</bdi>' in html
    assert "data-language-switch" not in html
    assert not [lang for lang in ("en", "fr") if (site / "site" / lang).exists()]


def test_a_spanish_folder_beside_french_and_english_is_a_language_which_borrows_what_it_lacks(tmp_path):
    files = {"mkdocs.yml": "site_name: S\nplugins: [paravent]", "docs/es/ships.md": "# Barcos"}
    for lang, (ships, storms) in {"fr": ("Navires", "Tempêtes"), "en": ("Ships", "Storms")}.items():
        files |= {f"docs/{lang}/ships.md": f"# {ships}", f"docs/{lang}/storms.md": f"# {storms}"}
    said = paravent("build", cwd=write_files(tmp_path, files)).stderr
    assert "Barcos" in page(tmp_path, "es/ships")
    assert not (tmp_path / "site/en/es").exists()
    assert re.search(r'lang="en"[^>]*>\s*(<[^>]+>\s*)*<h1[^>]*>Storms', page(tmp_path, "es/storms"))
    assert re.search(r"^es: 1 of \d+ pages", said, re.MULTILINE)

    edit(tmp_path / "mkdocs.yml", "[paravent]", "[{paravent: {untranslated: fail}}]")
    assert "docs/es/" in refusal("build", cwd=tmp_path)


def test_a_regional_language_needs_only_what_differs_from_its_main_one(tmp_path):
    site = dragon_site(tmp_path, ["de"])
    edit(site / "mkdocs.yml", "[de]", "[de, de-CH]")
    write_files(site, {"locales/de_CH.po": po_text({"Greed": "Gluscht"})})
    edit(site / "hoard/__init__.py", 'en="Sacks"), 5,', 'en="Sacks"), 5000,')
    paravent("build", cwd=site)
    swiss = page(site, "de-CH/hoard").replace("'", "’")
    assert [each for each in ("Drachenhorte", "Gluscht", "hütet 5’000\u00a0Säcke") if each not in swiss] == []
    assert "hütet 5.000\u00a0Säcke" in page(site, "de/hoard")


def test_ids_and_data_files_do_not_depend_on_the_languages(tmp_path):
    sites = [dragon_site(tmp_path / each[0], each) for each in (["en"], ["ar", "pl"])]
    for site in sites:
        paravent("build", cwd=site)
    english, arabic = (
        set(re.findall(r' (?:id|name|data-key|data-value|data-sort)="([^"]*)"', html.partition("<article")[2]))
        for html in (page(sites[0], "en/hoard"), page(sites[1], "ar/hoard"))
    )
    assert "dragons-green" in english
    assert english - {"dragon-hoards"} <= arabic
    for path in ("api/v1/calculators.json", "api/v1/tables/dragons.json"):
        one, other = (json.loads((site / "site" / path).read_bytes()) for site in sites)
        assert one == other


@pytest.mark.parametrize("lang", ["de", "pl", "ja", "ar"])
def test_a_table_s_file_in_any_language_is_read_back_as_house_rules(tmp_path, lang):
    site = dragon_site(tmp_path, [lang])
    written = paravent("table", "dragons", "--csv", "--lang", lang, cwd=site).stdout
    changed = re.sub(r"2([.,])5", r"1234\g<1>5", written)
    assert changed != written
    write_files(site, {"dragons.csv": changed})
    rows = json.loads(paravent("table", "dragons", "--json", "--house-rules", "dragons.csv", cwd=site).stdout)["rows"]
    assert {row["key"]: row["greed"] for row in rows} == {"green": 1, "red": 1234.5}


def test_a_collection_takes_its_words_in_any_language(tmp_path):
    collection = "{gear: {from: gear.csv, title: {pl: Sprzęt, ja: 装備}, columns: {price: {pl: Cena, ja: 値段}}}}"
    files = {
        "mkdocs.yml": f"site_name: S\nplugins:\n- paravent: {{languages: [pl, ja], collections: {collection}}}",
        "gear.csv": "key,name.pl,name.ja,price,desc.pl\nrope,Lina,縄,1500.5,\nlamp,Lampa,,2,Świeci.\n",
        "docs/pl/index.md": "# S",
    }
    paravent("build", cwd=write_files(tmp_path, files))
    polish, japanese = page(tmp_path, "pl/gear"), page(tmp_path, "ja/gear")
    assert [each for each in ("Sprzęt", "Cena", "Lina", "1\u00a0500,5") if each not in polish] == []
    assert [each for each in ("装備", "値段", "縄", "1,500.5", 'lang="pl">Lampa') if each not in japanese] == []
    assert "縄" in page(tmp_path, "ja/gear/rope")
    notices = {path: "pv-banner" in page(tmp_path, path) for path in ("ja/gear/lamp", "ja/gear/rope", "pl/gear/lamp")}
    assert notices == {"ja/gear/lamp": True, "ja/gear/rope": False, "pl/gear/lamp": False}
