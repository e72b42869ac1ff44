"""Giving MkDocs a language's files: the author's, wherever they lie, and the pages that Paravent supplies."""

import json
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key

from macros.errors import at
from macros.faults import Kind
from macros.pages.sources import Source, Standing
from macros.pages.supplied import supplied_pages
from macros.site import Site
from macros.theme.frame import is_unused_theme_file
from rules_core.languages import Language
from rules_core.text import Text

SUPPLIER = "paravent"

_INCLUSION = {
    Standing.PUBLISHED: InclusionLevel.UNDEFINED,
    Standing.DRAFT: InclusionLevel.DRAFT,
    Standing.EXCLUDED: InclusionLevel.EXCLUDED,
}
_SAME_ADDRESS = Text(
    fr="ce fichier n'est pas publié : il aurait la même adresse que {other}.",
    en="this file is not published: it would have the same address as {other}.",
)


def language_files(site: Site, lang: Language, found: Files, config: MkDocsConfig, scratch: Path) -> Files:
    """`found` is what MkDocs saw in one folder, with the theme's files. Supplied pages are written in `scratch`."""
    own = [source_file(path, source, config) for path, source in site.sources.of(lang).items()]
    taken = {file.dest_uri for file in own if not file.inclusion.is_excluded() and file.is_documentation_page()}
    for path, content in supplied_pages(site, lang):
        file = File.generated(config, path, abs_src_path=str(content if isinstance(content, Path) else scratch / path))
        file.generated_by = SUPPLIER
        if file.dest_uri not in taken:
            taken.add(file.dest_uri)
            own.append(file)
            if not isinstance(content, Path):
                (scratch / path).parent.mkdir(parents=True, exist_ok=True)
                front_matter = json.dumps(content.meta, ensure_ascii=False)
                (scratch / path).write_text(f"---\n{front_matter}\n---\n{content.markdown}\n", encoding="utf-8")
    theme = [
        file
        for file in found
        if file.src_dir != config.docs_dir
        and not is_unused_theme_file(file.src_uri, is_an_override=file.src_dir == config.theme.custom_dir)
    ]
    return Files([*theme, *sorted(own, key=file_sort_key)])


def source_file(path: str, source: Source, config: MkDocsConfig) -> File:
    file = File(path, str(source.file.parents[path.count("/")]), config.site_dir, use_directory_urls=True)
    file.inclusion = _INCLUSION[source.standing]
    if source.standing is Standing.PUBLISHED:
        is_unlisted = config.not_in_nav and any(map(config.not_in_nav.match_file, (path, source.from_docs)))
        file.inclusion = InclusionLevel.NOT_IN_NAV if is_unlisted else InclusionLevel.INCLUDED
    file.edit_uri = source.from_docs
    return file


def settle_addresses(site: Site, files: Files) -> None:
    """Of two files with one address, an author's page comes first, an index before a README."""

    def precedence(file: File) -> tuple[bool, bool, bool]:
        return not file.is_documentation_page(), file.generated_by == SUPPLIER, "README" in file.src_uri

    def shown(file: File) -> str:
        return site.project.shown(file.abs_src_path or file.src_uri)

    taken: dict[str, File] = {}
    for file in sorted((each for each in files if not each.inclusion.is_excluded()), key=precedence):
        if (first := taken.setdefault(file.dest_uri, file)) is not file:
            files.remove(file)
            if file.generated_by != SUPPLIER:
                is_usual = not file.is_documentation_page() or Path(file.src_uri).stem == "README"
                note = site.faults.warn if is_usual else site.faults.add
                note(Kind.PAGE, at(shown(file), _SAME_ADDRESS.format(other=shown(first))))
