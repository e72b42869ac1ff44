"""The words that the scripts show. JavaScript holds no translation of its own."""

from rules_core.text import Text

SCRIPT_WORDS = {
    "calculator.starting": Text(fr="Python démarre…", en="Python is starting…"),
    "calculator.working": Text(fr="Calcul en cours…", en="Working…"),
    "calculator.retry": Text(fr="Réessayer", en="Try again"),
    "calculator.reload": Text(fr="Recharger la page", en="Reload the page"),
    "calculator.outdated": Text(
        fr="Les règles ont changé depuis l'ouverture de cette page. Rechargez-la : vos saisies seront conservées.",
        en="The site's rules have changed since this page was opened. Reload it: your inputs will be kept.",
    ),
    "calculator.copied": Text(fr="Copié", en="Copied"),
    "calculator.not-copied": Text(fr="Copie refusée par le navigateur", en="The browser refused to copy"),
    "home.fight": Text(fr="Combat en cours", en="Fight in progress"),
    "home.resume": Text(fr="Reprendre le combat", en="Back to the fight"),
    "home.log": Text(fr="Lignes au journal : {count}", en="Lines in the log: {count}"),
    "home.recent": Text(fr="Utilisés en dernier", en="Used last"),
    "home.inputs": Text(fr="Avec vos dernières saisies", en="With your last inputs"),
    "table.count": Text(fr="Lignes affichées : {shown} sur {total}", en="Rows shown: {shown} of {total}"),
    "table.column": Text(fr="{column} : {values}", en="{column}: {values}"),
    "table.yes": Text(fr="Oui", en="Yes"),
    "table.no": Text(fr="Non", en="No"),
    # Translators: labels the lowest value that a column's filter keeps.
    "table.lowest": Text(fr="Min.", en="Min"),
    # Translators: labels the highest value that a column's filter keeps.
    "table.highest": Text(fr="Max.", en="Max"),
    "table.more": Text(fr="Autres choix ({count})", en="More choices ({count})"),
    "table.group": Text(fr="Groupe", en="Group"),
    "table.unavailable": Text(
        fr="Les filtres n'ont pas pu être chargés. Vérifiez la connexion, puis rechargez la page.",
        en="The filters could not be loaded. Check the connection, then reload the page.",
    ),
    "download.failed": Text(
        fr="Le fichier {name} n'a pas pu être téléchargé. Vérifiez la connexion.",
        en="The file {name} could not be downloaded. Check the connection.",
    ),
    "page.loading": Text(fr="Chargement de la page…", en="Loading the page…"),
    "entry.open": Text(fr="Ouvrir la page", en="Open the page"),
    "entry.unreachable": Text(fr="Cette fiche n'a pas pu être chargée.", en="This card could not be loaded."),
    "term.glossary": Text(fr="Ouvrir le glossaire", en="Open the glossary"),
}
