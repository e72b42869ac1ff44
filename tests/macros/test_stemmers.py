"""Each stemmer that a site may carry, held against Snowball's own Python."""

import json
import random
import subprocess

import pytest
import snowballstemmer

from macros.search.stemmers import ALGORITHMS, site_stemmers, stemmer_script
from macros.search.transpiling import javascript

RUN = """
import { readFileSync } from "node:fs";
const { default: stem } = await import(process.argv[1]);
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(stem)));
"""


def words_for(stemmer):
    """Each affix that it knows, at either end of roots made of its own letters and affixes."""
    tables = (table for table in vars(type(stemmer)).values() if isinstance(table, list))
    affixes = sorted({among.s for table in tables for among in table})
    pieces = [*affixes, *sorted(set("".join(affixes))) * 8]
    chance = random.Random(0)

    def root():
        return "".join(chance.choices(pieces, k=chance.randint(0, 5)))

    return [word for affix in affixes for word in (affix, root() + affix, root() + root() + affix, affix + root())]


@pytest.mark.parametrize("algorithm", sorted(set(ALGORITHMS.values())))
def test_a_stemmer_s_script_gives_the_stems_of_its_original(algorithm, tmp_path):
    original = snowballstemmer.stemmer(algorithm)
    words = words_for(original)
    expected = original.stemWords(words)
    assert expected != words
    script = tmp_path / "stemmer.mjs"
    script.write_bytes(stemmer_script(algorithm))
    command = ["node", "--input-type=module", "--eval", RUN, script.as_uri()]
    done = subprocess.run(command, input=json.dumps(words), capture_output=True, encoding="utf-8", check=True)
    assert json.loads(done.stdout) == expected


def test_every_living_language_of_snowball_s_is_offered():
    left_out = {"porter", "dutch_porter", "earlymodernenglish"}
    assert set(snowballstemmer.algorithms()) - set(ALGORITHMS.values()) == left_out


def test_a_site_carries_its_languages_stemmers_and_that_of_english_if_it_may_stand_in():
    assert site_stemmers(["fr"]) == {"fr": "french"}
    assert site_stemmers(["pt-BR", "ja"]) == {"pt-BR": "portuguese", "en": "english"}


def test_python_that_cannot_be_translated_is_named():
    with pytest.raises(ValueError, match="del word"):
        javascript("class Base: pass", "class Odd:\n def stem(self, word):\n  del word")
