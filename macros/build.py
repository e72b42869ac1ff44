"""The steps of a build, in order."""

import os
from pathlib import Path

from macros import offline, runtime, search
from macros.discovery import discover
from macros.errors import BuildError, at
from macros.exports import write_exports
from macros.house import load_house_rules
from macros.mkdocs_bridge import build_language
from macros.output import replacing
from macros.pages.checks import check_answers, check_headings, check_links, check_placements
from macros.pages.drafts import draft_pages, find_places
from macros.pages.sources import gather_pages
from macros.progress import Progress
from macros.project import Project
from macros.site import Site
from macros.theme.assets import write_assets
from macros.theme.entrance import write_entrance
from macros.theme.script_words import write_script_words
from rules_core.text import Text


def build_site(project: Project, progress: Progress, *, preview: bool = False) -> int:
    """Build into `project.out`, and count the pages. If anything fails, what was there stays as it was."""
    out = Path(os.path.realpath(project.out))
    _check_apart(project, out)
    url = project.url.rstrip("/") + "/" if project.url else None
    with replacing(out, progress.say) as folder:
        runtime.watch_reads(project)
        catalog, rule_sets = discover(project)
        house = load_house_rules(project.house_rules, catalog, progress.say, skip_bad_rows=project.skip_bad_rows)
        site = Site(project, catalog, rule_sets, house, folder, url, preview)
        check_answers(site)
        site.pages = gather_pages(site)
        draft_pages(site, progress)
        site.places = find_places(site)
        check_placements(site)
        runtime.write_runtime(site, progress)
        for lang in project.languages:
            build_language(site, lang, progress)
        check_headings(site)
        write_assets(site)
        write_script_words(site)
        write_exports(site)
        write_entrance(site)
        search.write_search(site)
        # Last of the steps that write: it lists every file.
        offline.write_offline(site)
        check_links(site)
    return sum(map(len, site.pages.values()))


def _check_apart(project: Project, out: Path) -> None:
    if out.is_relative_to(project.docs.resolve()) or project.folder.is_relative_to(out):
        problem = Text(
            fr="le site ne peut pas être construit parmi ses propres sources.",
            en="the site cannot be built among its own sources.",
        )
        raise BuildError(at(out, problem))
