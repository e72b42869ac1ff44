"""The `paravent` command. Each command imports what it needs, so that `calc` starts quickly."""

import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from macros import system, terminal
from macros.answers import calculator_place
from macros.discovery import declaring_file, discover
from macros.errors import at, blaming, message_of
from macros.house import load_house_rules
from macros.new_site import write_starter
from macros.progress import Progress
from macros.project import (
    HOUSE_RULES_VARIABLE,
    LANGUAGE_VARIABLE,
    SKIP_VARIABLE,
    Project,
    is_address,
    likely_out,
    load_project,
)
from macros.translations.cldr import as_code
from rules_core.errors import InputError, ParaventError, quoted
from rules_core.languages import OWN_LANGUAGES, Language
from rules_core.tables import Table
from rules_core.text import Text
from site_calculators.catalog import Catalog
from site_calculators.declarations import Calculator
from site_calculators.questions.answers import answer_question
from site_calculators.render.view import View
from site_calculators.screen.fight import Fight

Command = TypeVar("Command", bound=Callable[..., Any])

_LANGUAGE = "paravent.language"


def _language() -> Language:
    """The language of --lang, or else the system's."""
    chosen: Language | None = click.get_current_context().meta.get(_LANGUAGE)
    return chosen or system.system_language()


class _NoQuestionError(ParaventError):
    """The text matches no calculator. As with grep, this has its own exit status."""


class _Command(click.Command):
    """Reports any failure in one line, never as a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with blaming(f"paravent {self.name}"):
                return super().invoke(ctx)
        except KeyboardInterrupt as stop:
            message, status = Text(fr="Commande interrompue.", en="Stopped."), getattr(stop, "status", 130)
        except BrokenPipeError:
            # The pipe was closed, as by `head`. Click then exits silently.
            raise
        except (ParaventError, OSError) as error:
            if os.environ.get("PARAVENT_TRACEBACK"):
                traceback.print_exc()
            message, status = message_of(error), 1 if isinstance(error, _NoQuestionError) else 2
        Progress(_language()).say(message)
        sys.exit(status)


class _Commands(click.Group):
    command_class = _Command

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if not args and not kwargs:
            system.restart_in_utf8()
        system.write_utf8()
        system.stop_cleanly_on_signals()
        try:
            return super().__call__(*args, **kwargs)
        except OSError as error:
            # Click could not print its own help.
            system.abandon(sys.stdout)
            Progress(system.system_language()).say(message_of(error))
            sys.exit(2)


def _print(output: str | bytes) -> None:
    try:
        click.echo(output, nl=isinstance(output, str))
    except OSError:
        system.abandon(sys.stdout)
        raise


def _choose_language(ctx: click.Context, _: object, typed: str | None) -> None:
    primary, *rest = (typed or "").replace("_", "-").split("-")
    ctx.meta[_LANGUAGE] = as_code("-".join([primary.lower(), *rest]))
    if typed and not ctx.meta[_LANGUAGE]:
        raise click.BadParameter(f"{typed!r} is not a language's code, such as fr, en or pt-BR.")


_language_option = click.option(
    "--lang",
    metavar="LANG",
    envvar=LANGUAGE_VARIABLE,
    expose_value=False,
    callback=_choose_language,
    help="Language of the output and of messages: fr, en, or one of the site's. Default: the system's.",
)


_verbose_option = click.option(
    "--verbose", is_flag=True, help="List every warning, and not the first few of each kind."
)


_config_file_option = click.option(
    "--config-file",
    type=click.Path(path_type=Path),
    help="The site's mkdocs.yml. Default: the current folder's, or else Paravent's own.",
)


def _common_options(command: Command) -> Command:
    options = (
        _language_option,
        click.option(
            "--house-rules",
            type=click.Path(path_type=Path),
            envvar=HOUSE_RULES_VARIABLE,
            help="A CSV, TSV, xlsx, ods, JSON or Markdown file of house rules, or a folder of them.",
        ),
        click.option(
            "--skip-bad-rows",
            is_flag=True,
            envvar=SKIP_VARIABLE,
            help="Apply the good rows of the house rules, and list the others as warnings.",
        ),
        _config_file_option,
    )
    for option in options:
        command = option(command)
    return command


def _project(config_file: Path | None, house_rules: Path | None, skip_bad_rows: bool) -> Project:
    project = load_project(config_file)
    return replace(project, house_rules=house_rules or project.house_rules, skip_bad_rows=skip_bad_rows)


def _catalog(project: Project) -> Catalog:
    """The site's catalog, with the translations that the command's language needs."""
    if project.locales.is_dir() or not {_language(), *project.languages} <= set(OWN_LANGUAGES):
        from macros.translations.command import translated_catalog

        return translated_catalog(project, Progress(_language()))
    return discover(project)[0]


@click.group(cls=_Commands)
@click.version_option(package_name="paravent")
def main() -> None:
    """Build a rules site, or ask its calculators and tables."""


@main.command()
@click.option("--out", type=click.Path(path_type=Path), help="Where to write the site. Default: site.")
@click.option("--url", help="The site's public address, for its sitemap and its page-not-found links.")
@click.option("--quiet", is_flag=True, help="Leave out the closing line.")
@click.option(
    "--strict/--no-strict",
    default=None,
    help="Whether faults in the content fail the build. Default: as mkdocs.yml says.",
)
@_verbose_option
@click.option("--preview", is_flag=True, hidden=True)
@_common_options
def build(
    out: Path | None,
    url: str | None,
    quiet: bool,
    strict: bool | None,
    verbose: bool,
    preview: bool,
    config_file: Path | None,
    house_rules: Path | None,
    skip_bad_rows: bool,
) -> None:
    """Build the site. It works from any static host, under any path."""
    from macros.build import build_site
    from macros.output import put_right

    progress = Progress(_language())
    # First of all, since any fault in the settings ends the command.
    put_right(out or likely_out(config_file), progress.say)
    if url and not (url.lower().startswith(("http://", "https://")) and is_address(url)):
        problem = Text(
            fr="{url} n'est pas une adresse complète, comme https://example.org/regles/.",
            en="{url} is not a full address, such as https://example.org/rules/.",
        )
        raise InputError(at("--url", problem.format(url=quoted(url))))
    project = _project(config_file, house_rules, skip_bad_rows)
    project = replace(project, out=out or project.out, url=url or project.url)
    project = project if strict is None else replace(project, strict=strict)
    pages = build_site(project, progress, preview=preview, verbose=verbose)
    if not quiet:
        done = Text(fr="{n} pages construites dans {out}", en="Built {n} pages in {out}")
        progress.say(done.format(n=pages, out=str(project.out)))


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@_verbose_option
@_common_options
def serve(port: int, verbose: bool, config_file: Path | None, house_rules: Path | None, skip_bad_rows: bool) -> None:
    """Serve the site on this machine, and build it again on any change."""
    from macros.mkdocs_bridge import server

    server.serve(_project(config_file, house_rules, skip_bad_rows), port, _language(), house_rules, verbose=verbose)


@main.command(add_help_option=False)
@click.argument("id", required=False)
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--roll", "rolls", multiple=True, metavar="NAME", help="Roll the dice of this input.")
@click.option("--seed", help="Make the rolls repeatable.")
@click.option("--help", "show_help", is_flag=True, help="Show this help or, with an ID, that calculator's inputs.")
@_common_options
def calc(
    id: str | None,
    inputs: tuple[str, ...],
    as_json: bool,
    rolls: tuple[str, ...],
    seed: str | None,
    show_help: bool,
    config_file: Path | None,
    house_rules: Path | None,
    skip_bad_rows: bool,
) -> None:
    """List the calculators, or give one answer."""
    if show_help and not id:
        _print(click.get_current_context().get_help())
        return
    project, lang = _project(config_file, house_rules, skip_bad_rows), _language()
    catalog = _catalog(project)
    if not id:
        _print(terminal.listing(catalog, Calculator, lang, as_json=as_json))
        return
    calculator = catalog.get(Calculator, id)
    house = load_house_rules(project.house_rules, catalog, Progress(lang).say, skip_bad_rows=skip_bad_rows)
    with blaming(calculator_place(calculator)):
        if show_help:
            output = terminal.calculator_help(calculator, house, lang)
        else:
            evaluation = terminal.ask(calculator, inputs, rolls, seed, house, lang)
            output = terminal.answer_json(evaluation, lang) if as_json else terminal.answer_text(evaluation, lang)
    _print(output)


# A question may hold "-1", which is no option.
@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@_common_options
def ask(
    words: tuple[str, ...], as_json: bool, config_file: Path | None, house_rules: Path | None, skip_bad_rows: bool
) -> None:
    """Answer a question, such as "steel door strength 18". Exit with 1 if it asks no calculator anything."""
    if unknown := [word for word in words if word.startswith("--")]:
        raise InputError(Text(fr="Option inconnue : {x}.", en="Unknown option: {x}.").format(x=quoted(unknown[0])))
    project, progress = _project(config_file, house_rules, skip_bad_rows), Progress(lang := _language())
    catalog = _catalog(project)
    house = load_house_rules(project.house_rules, catalog, progress.say, skip_bad_rows=skip_bad_rows)
    text = " ".join(words)
    if not (found := answer_question(View(catalog, {}, lang, "", house), Fight(), text)):
        nothing = Text(
            fr="{text} ne pose de question à aucun calculateur. Dites de quoi il s'agit, et donnez des chiffres.",
            en="{text} asks no calculator anything. Say what it is about, and give some figures.",
        )
        raise _NoQuestionError(nothing.format(text=quoted(text)))
    output, remarks = terminal.question_output(found, lang, as_json=as_json)
    _print(output)
    for remark in remarks:
        progress.say(remark)


@main.command()
@click.argument("id", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, as that language's Excel reads it.")
@_common_options
def table(
    id: str | None, as_json: bool, as_csv: bool, config_file: Path | None, house_rules: Path | None, skip_bad_rows: bool
) -> None:
    """List the tables, or print one."""
    from rules_core.spreadsheets.export import to_csv

    if as_json and as_csv:
        raise InputError(Text(fr="Choisissez --json ou --csv, pas les deux.", en="Choose --json or --csv, not both."))
    project, lang = _project(config_file, house_rules, skip_bad_rows), _language()
    catalog = _catalog(project)
    if not id:
        _print(terminal.listing(catalog, Table, lang, as_json=as_json))
        return
    house = load_house_rules(project.house_rules, catalog, Progress(lang).say, skip_bad_rows=skip_bad_rows)
    declared = catalog.get(Table, id)
    with blaming(declaring_file(catalog, Table, declared.id)):
        played = house.apply(declared)
        output = to_csv(played, lang) if as_csv else played.to_json() if as_json else terminal.table_text(played, lang)
    _print(output)


@main.command()
@click.argument("languages", nargs=-1, required=True, metavar="LANG...")
@_language_option
@_config_file_option
def translate(languages: tuple[str, ...], config_file: Path | None) -> None:
    """Write or update locales/LANG.po, which translates the interface, calculators, tables and glossaries."""
    from macros.translations.command import write_po_files

    for line in write_po_files(load_project(config_file), languages):
        _print(line[_language()])


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@_language_option
def new(folder: Path) -> None:
    """Write a small working site for an invented game, to edit into your own."""
    write_starter(folder)
    done = Text(
        fr="Le site est dans {folder}. Pour le voir, lancez « paravent serve » dans ce dossier.",
        en="The site is in {folder}. To see it, run “paravent serve” in that folder.",
    )
    _print(done.format(folder=str(folder))[_language()])
