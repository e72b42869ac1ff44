"""The Screen page, as it stands before the browser fills it."""

from macros.screen.storage_words import RECENTLY_REMOVED, STORAGE_WORDS
from rules_core.text import Text
from site_calculators.render.html import Content, Html, button, button_row, tag
from site_calculators.render.view import View
from site_calculators.screen.render.board import StoredFights, render_board
from site_calculators.screen.render.controls import Board

WORDS = STORAGE_WORDS | {
    "screen.pin": Text(fr="Épingler à mon écran", en="Pin to my screen"),
    "screen.pin-table": Text(fr="Épingler la table : {title}", en="Pin the table: {title}"),
    "screen.pin-card": Text(fr="Épingler la fiche : {title}", en="Pin the stat block: {title}"),
    "screen.pin-rule": Text(fr="Épingler la règle : {title}", en="Pin the rule: {title}"),
    "screen.pin-calculator": Text(fr="Épingler le calculateur : {title}", en="Pin the calculator: {title}"),
    "screen.pinned": Text(fr="Épinglé à « Mon écran ».", en="Pinned to “My screen”."),
    "screen.unpinned": Text(fr="Retiré de l'écran.", en="Removed from the screen."),
    "screen.earlier": Text(fr="Monter : {title}", en="Move up: {title}"),
    "screen.later": Text(fr="Descendre : {title}", en="Move down: {title}"),
    "screen.remove": Text(fr="Retirer : {title}", en="Remove: {title}"),
    "screen.moved": Text(fr="Position {place} sur {total}.", en="Position {place} of {total}."),
    "screen.undo": Text(fr="Annuler", en="Undo"),
    "screen.close": Text(fr="Fermer", en="Close"),
    "screen.gone": Text(
        fr="Cet élément ne figure plus sur le site. L'épingle est conservée.",
        en="This is no longer on the site. The pin is kept.",
    ),
    "screen.unreachable": Text(
        fr="La page de cette épingle n'a pas pu être chargée.", en="This pin's page could not be loaded."
    ),
    "screen.too-many": Text(
        fr="L'écran a déjà {limit} {limit:épingle|épingles}, le maximum : retirez-en d'abord.",
        en="The screen already holds {limit} {limit:pin|pins}, the most it can: remove some first.",
    ),
    "fight.too-many": Text(
        fr="L'écran a déjà {limit} {limit:combat|combats}, le maximum : retirez-en d'abord.",
        en="The screen already holds {limit} {limit:fight|fights}, the most it can: remove some first.",
    ),
    "fight.log-full": Text(
        fr="Ce journal est plein ({limit} {limit:ligne|lignes}) : mettez ce combat de côté et commencez-en un autre.",
        en="This log is full ({limit} {limit:line|lines}): put this fight aside and start another.",
    ),
    "fight.moved-on": Text(
        fr="Le combat vient de changer dans un autre onglet. Rien n'a été noté : recommencez.",
        en="The fight has just changed in another tab. Nothing was recorded: try again.",
    ),
    "fight.joined": Text(fr="{who} rejoint le combat, sur « Mon écran ».", en="{who} joins the fight, on “My screen”."),
    "fight.removed": Text(fr="Combat retiré.", en="The fight is removed."),
}

_WITHOUT_SCRIPT = Text(fr="L'écran a besoin de JavaScript.", en="The screen needs JavaScript.")
_FAULT = Text(
    fr="Des données de cet appareil ne peuvent pas être lues : voyez la sauvegarde.",
    en="Some of this device's data cannot be read: see the backup section.",
)
_NO_PIN = Text(
    fr="Touchez l'épingle d'une table, d'une fiche, d'une règle ou d'un calculateur pour l'avoir ici sous la main.",
    en="Tap the pin on a table, a stat block, a rule or a calculator to have it at hand here.",
)
_BACKUP = Text(
    fr="L'écran, les règles maison et les dés ne sont gardés que dans ce navigateur. Une sauvegarde les met à l'abri, "
    "ou les porte sur un autre appareil sans rien y effacer.",
    en="The screen, house rules and dice are kept in this browser only. A backup keeps them safe, "
    "or takes them to another device without erasing anything there.",
)


def render_screen(view: View) -> Html:
    def section(id: str, title: Text, *content: Content, **attributes: object) -> Html:
        return tag("section", tag("h2", view.say(title), id=id, tabindex=-1), content, **attributes)

    def listing(name: str, when_empty: Text) -> Content:
        return [tag("p", view.say(when_empty), data_when_empty=True), tag("div", data_list=name)]

    return tag(
        "div",
        tag("noscript", tag("p", view.say(_WITHOUT_SCRIPT))),
        tag("p", tag("a", view.say(_FAULT), href="#backup"), class_="pv-banner", data_storage_fault=True, hidden=True),
        section(
            "trackers",
            Text(fr="Le combat", en="The fight"),
            tag("div", render_board(Board(view, [], {}, {}), StoredFights()), class_="pv-fight", aria_busy="true"),
            tag("p", class_="pv-unseen", role="status", data_announcer=True),
        ),
        section("pins", Text(fr="Épingles", en="Pins"), listing("pins", _NO_PIN)),
        button_row(button(view.say(Text(fr="Imprimer l'écran", en="Print the screen")), data_print=True)),
        section("removed", RECENTLY_REMOVED, tag("div", data_removed_list=True), class_="pv-screen-only"),
        section(
            "backup",
            Text(fr="Sauvegarde", en="Backup"),
            tag("p", view.say(_BACKUP)),
            tag("div", data_backup_panel=True),
            class_="pv-screen-only",
        ),
        id="screen",
        class_="pv-screen",
        data_screen=True,
    )
