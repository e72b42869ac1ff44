"""Search: each language's index, and the words of its box."""

from macros.locations import library_file
from macros.search.index import Indexer
from macros.search.stemmers import site_stemmers, stemmer_path, stemmer_script
from macros.site import Site
from macros.theme.minifying import small_script
from rules_core.text import Text

__all__ = ["WORDS", "Indexer", "write_search"]

WORDS = {
    "search.close": Text(fr="Fermer la recherche", en="Close the search"),
    "search.clear": Text(fr="Effacer la recherche", en="Clear the search"),
    "search.results": Text(fr="Résultats de la recherche", en="Search results"),
    "search.empty": Text(fr="Tapez une règle, un nom ou un terme.", en="Type a rule, a name or a term."),
    "search.none": Text(fr="Aucune page trouvée", en="No matching page"),
    "search.found": Text(fr="{count} {count:page trouvée|pages trouvées}", en="{count} matching {count:page|pages}"),
    # Translators: a near miss is a page that has some of the words that were searched for, or words like them.
    "search.near": Text(
        fr="Aucune page trouvée, {near} {near:résultat approchant|résultats approchants}",
        en="No matching page, {near} near {near:miss|misses}",
    ),
    "search.found-and-near": Text(
        fr="{count} {count:page trouvée|pages trouvées}, {near} {near:résultat approchant|résultats approchants}",
        en="{count} matching {count:page|pages}, {near} near {near:miss|misses}",
    ),
    "search.near.mark": Text(fr="Résultat approchant, sans « {words} »", en="Near miss, without “{words}”"),
    "search.rest": Text(fr="Afficher la suite (encore {count})", en="Show more ({count} left)"),
    "search.more": Text(fr="Autres résultats sur cette page ({count})", en="More on this page ({count})"),
    "search.unavailable": Text(
        fr="L'index de recherche n'a pas pu être téléchargé. Vérifiez la connexion, puis réessayez.",
        en="The search index could not be downloaded. Check the connection, then try again.",
    ),
}


def write_search(site: Site, indexer: Indexer | None = None) -> Indexer:
    """Given the indexer of an earlier call, only the pages that have changed since are read."""
    if not indexer:
        library = library_file("minisearch/dist/es/index.js").read_text(encoding="utf-8")
        site.write("assets/search/minisearch.js", small_script(library))
        site.write("assets/licenses/minisearch.txt", library_file("minisearch/LICENSE.txt").read_bytes())
        for lang, algorithm in site_stemmers(site.project.languages).items():
            site.write(stemmer_path(lang), stemmer_script(algorithm))
        indexer = Indexer(site)
    for path, content in indexer.files():
        # Renamed once whole, since a preview is being served.
        site.write(f"{path}.new", content)
        (site.out / f"{path}.new").replace(site.out / path)
    return indexer
