"""What the offline indicator says: for each state a label that fits a narrow phone, and an explanation."""

from rules_core.text import Text

WORDS = {
    "offline.name": Text(fr="Utilisation hors ligne", en="Offline use"),
    "offline.starting": Text(fr="Enregistrement…", en="Saving for offline…"),
    "offline.saving": Text(fr="Enregistrement : {saved} sur {total} Mo", en="Saving: {saved} of {total} MB"),
    "offline.saving.why": Text(
        fr="Le site s'enregistre sur cet appareil pour fonctionner sans réseau. Vous pouvez continuer à lire.",
        en="The site is being saved on this device, to work with no signal. You can keep reading.",
    ),
    "offline.ready": Text(fr="Prêt hors ligne", en="Ready offline"),
    "offline.ready.why": Text(
        fr="Les pages, la recherche et les calculateurs fonctionnent sans réseau ({total} Mo sur cet appareil).",
        en="Pages, search and calculators work with no signal ({total} MB on this device).",
    ),
    "offline.text": Text(fr="Texte enregistré", en="Text saved"),
    "offline.text.why": Text(
        fr="Les pages et la recherche fonctionnent sans réseau. Pour économiser vos données, Python, qui fait "
        "tourner les calculateurs, ne sera téléchargé qu'à votre demande ou au premier calcul.",
        en="Pages and search work with no signal. To save data, Python, which runs the calculators, "
        "is only downloaded when you ask for it or use one.",
    ),
    "offline.left-out": Text(
        fr="{count} {count:fichier trop lourd n'est pas enregistré|fichiers trop lourds ne sont pas enregistrés} : "
        "il faut du réseau pour {count:l'ouvrir|les ouvrir}.",
        en="{count} {count:large file is not saved, and needs|large files are not saved, and need} a connection.",
    ),
    "offline.unchosen": Text(fr="Langue non enregistrée", en="Language not saved"),
    "offline.unchosen.why": Text(
        fr="Les pages de cette langue ne s'ouvrent qu'avec du réseau. Enregistrez-la pour les lire hors ligne.",
        en="Pages in this language need a connection. Save the language to read them offline.",
    ),
    "offline.languages": Text(fr="Langues à garder hors ligne", en="Languages to keep offline"),
    "offline.language.size": Text(fr="{size} Mo", en="{size} MB"),
    "offline.language.saved": Text(fr="Enregistrée ({size} Mo)", en="Saved ({size} MB)"),
    "offline.language.saving": Text(fr="Enregistrement de {size} Mo…", en="Saving {size} MB…"),
    "offline.language.failed": Text(fr="Copie incomplète ({size} Mo)", en="Not fully saved ({size} MB)"),
    "offline.language.add": Text(fr="Enregistrer", en="Save"),
    "offline.language.add-named": Text(fr="Enregistrer : {language}", en="Save: {language}"),
    "offline.language.remove": Text(fr="Retirer", en="Remove"),
    "offline.language.remove-named": Text(fr="Retirer : {language}", en="Remove: {language}"),
    "offline.download": Text(fr="Copie incomplète", en="Not fully saved"),
    "offline.download.why": Text(
        fr="Des fichiers n'ont pas pu être téléchargés intacts : le site n'est pas prêt hors ligne. "
        "Vérifiez la connexion.",
        en="Some files could not be downloaded intact, so the site is not ready offline. Check the connection.",
    ),
    "offline.full": Text(fr="Stockage plein", en="Storage is full"),
    "offline.full.why": Text(
        fr="La place manque sur cet appareil : le site n'est pas prêt hors ligne. Libérez de l'espace.",
        en="This device has no room left, so the site is not ready offline. Free some space.",
    ),
    "offline.unsupported": Text(fr="En ligne seulement", en="Online only"),
    "offline.unsupported.why": Text(
        fr="Ce navigateur refuse d'enregistrer le site. Il faut une adresse en https, un stockage autorisé "
        "et, parfois, quitter la navigation privée.",
        en="This browser will not save the site. That takes an https address, storage that is not blocked "
        "and, in some browsers, a window that is not private.",
    ),
    "offline.update.saving.why": Text(
        fr="Une nouvelle version se télécharge : {saved} sur {total} Mo.",
        en="A new version is downloading: {saved} of {total} MB.",
    ),
    "offline.update.offered": Text(fr="Nouvelle version", en="New version"),
    "offline.update.offered.why": Text(
        fr="Une nouvelle version est prête. La mise à jour recharge tous les onglets du site et conserve vos saisies.",
        en="A new version is ready. Updating reloads all of this site's tabs and keeps your inputs.",
    ),
    "offline.update.accepted.why": Text(fr="La mise à jour est en cours.", en="The update is under way."),
    "offline.update.download.why": Text(
        fr="Une nouvelle version n'a pas pu être téléchargée intacte. Vous gardez celle-ci.",
        en="A new version could not be downloaded intact. You keep this one.",
    ),
    "offline.update.full.why": Text(
        fr="La place manque pour une nouvelle version. Vous gardez celle-ci.",
        en="There is no room for a new version. You keep this one.",
    ),
    "offline.do.update": Text(fr="Mettre à jour", en="Update"),
    "offline.do.updating": Text(fr="Mise à jour…", en="Updating…"),
    "offline.do.python": Text(fr="Ajouter Python", en="Save Python too"),
    "offline.do.language": Text(fr="Enregistrer", en="Save"),
    "offline.do.retry": Text(fr="Réessayer", en="Try again"),
    "offline.do.install": Text(fr="Installer", en="Install"),
    "offline.do.check": Text(fr="Chercher une mise à jour", en="Check for updates"),
    "offline.do.keep": Text(fr="Garder sur cet appareil", en="Keep on this device"),
    "offline.latest": Text(fr="Vous avez la dernière version.", en="You have the latest version."),
    "offline.unreachable": Text(fr="Le site est injoignable pour l'instant.", en="The site cannot be reached now."),
    "offline.evictable": Text(
        fr="Le navigateur peut effacer cette copie si elle reste inutilisée. Installer le site la protège mieux.",
        en="The browser may erase this copy if it goes unused. Installing the site protects it better.",
    ),
    "offline.ios": Text(
        fr="Pour l'installer, touchez Partager, puis « Sur l'écran d'accueil ». "
        "Ouvrez-le ensuite une fois avec du réseau.",
        en="To install it, tap Share, then “Add to Home Screen”. Then open it once while you have a signal.",
    ),
}
