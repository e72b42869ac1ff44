"""The steps of a build, in order."""

import gc
import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import FileSystemBytecodeCache

from macros import offline, runtime, search
from macros.collections.reading import read_collections, read_sources
from macros.discovery import discover
from macros.errors import BuildError, at
from macros.exports import write_exports
from macros.faults import report
from macros.house import load_house_rules
from macros.mkdocs_bridge.language import LanguageBuild
from macros.moved import write_former_addresses
from macros.output import replacing
from macros.pages.checks import check_answers, check_placements, count_borrowed_pages
from macros.pages.links import check_late_links
from macros.pages.twins import write_twins
from macros.progress import Progress
from macros.project import Project
from macros.root_files import write_root_files
from macros.site import Site
from macros.theme.assets import write_assets
from macros.theme.entrance import write_entrance
from macros.theme.script_words import write_script_words
from macros.translations.site_languages import SiteLanguages
from macros.unsupported import check_settings
from rules_core.text import Text

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def build_site(project: Project, progress: Progress, *, preview: bool = False, verbose: bool = False) -> int:
    """Build into `project.out`, and count the pages. If anything fails, what was there stays as it was."""
    out = Path(os.path.realpath(project.out))
    _check_apart(project, out)
    with replacing(out, progress.say) as folder, ExitStack() as cleanups:
        site = read_site(project, folder, Path(cleanups.enter_context(TemporaryDirectory())), progress, preview=preview)
        write_pages(site, progress, cleanups)
        search.write_search(site)
        # Last of the steps that write: it lists every file.
        offline.write_offline(site)
        check_late_links(site)
        site.faults.stop_if_fatal()
        for line in [*report(site.faults, verbose=verbose), *site.languages.counts(), *count_borrowed_pages(site)]:
            progress.say(line)
    return sum(map(len, site.pages.values()))


def read_site(project: Project, out: Path, cache: Path, progress: Progress, *, preview: bool) -> Site:
    """`cache` is a folder for compiled templates."""
    # Every page stays in memory, and the collector would look them all over again and again.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    faults = project.new_faults(lenient=preview)
    check_settings(project, faults)
    languages = SiteLanguages(project)
    sources = read_sources(project)
    sources.check(faults)
    collections = read_collections(project, faults, sources, with_drafts=preview)
    faults.stop_if_fatal()
    runtime.watch_reads(project)
    catalog, rule_sets = discover(project, collections)
    languages.translate(languages.entries(catalog, rule_sets, collections), faults)
    faults.stop_if_fatal()
    house = load_house_rules(project.house_rules, catalog, progress.say, skip_bad_rows=project.skip_bad_rows)
    url = project.url.rstrip("/") + "/" if project.url else None
    site = Site(
        project,
        catalog,
        rule_sets,
        house,
        out,
        url,
        preview,
        sources,
        faults,
        languages,
        FileSystemBytecodeCache(str(cache)),
        collections,
    )
    check_answers(site)
    return site


def write_pages(site: Site, progress: Progress, cleanups: ExitStack) -> list[LanguageBuild]:
    """The pages, and all that they need in order to be shown."""
    builds = [LanguageBuild(site, lang, progress) for lang in site.project.languages]
    # The root language comes first, since MkDocs empties the folder that it builds in.
    for build in builds:
        build.run(cleanups)
        write_former_addresses(site, build.lang)
        write_root_files(site, build.lang)
    check_placements(site)
    site.faults.stop_if_fatal()
    for pages in site.pages.values():
        for page in pages.values():
            write_twins(site, page)
    packages = {each.package: each.files() for each in site.collections.values()} | site.languages.packages()
    runtime.write_runtime(site, progress, packages)
    write_assets(site)
    write_script_words(site)
    write_exports(site)
    write_entrance(site)
    return builds


def _check_apart(project: Project, out: Path) -> None:
    if out.is_relative_to(project.docs.resolve()) or project.folder.is_relative_to(out):
        problem = Text(
            fr="le site ne peut pas être construit parmi ses propres sources.",
            en="the site cannot be built among its own sources.",
        )
        raise BuildError(at(out, problem))
