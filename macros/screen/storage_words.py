"""What the scripts say about saving, removals, backups and unreadable data."""

from rules_core.text import Text

RECENTLY_REMOVED = Text(fr="Retirés récemment", en="Recently removed")

STORAGE_WORDS = {
    "storage.refused-full": Text(
        fr="Modification non enregistrée : le stockage du navigateur est plein. Retirez ce qui ne sert plus, "
        "puis videz la liste « Retirés récemment ».",
        en="This change was not saved: the browser's storage is full. Remove what you no longer need, "
        "then empty the “Recently removed” list.",
    ),
    "storage.refused-blocked": Text(
        fr="Rien ne peut être enregistré : ce navigateur bloque le stockage. Autorisez les données de ce site.",
        en="Nothing can be saved: this browser blocks storage. Allow this site's data in its settings.",
    ),
    "storage.refused-damaged": Text(
        fr="Modification non enregistrée : des données sont abîmées. Mettez-les de côté depuis « Mon écran ».",
        en="This change was not saved: some stored data is damaged. Set it aside from “My screen”.",
    ),
    "storage.refused-newer": Text(
        fr="Modification non enregistrée : vos données viennent d'une version plus récente. Mettez le site à jour.",
        en="This change was not saved: your data comes from a newer version. Update the site.",
    ),
    "storage.house": Text(fr="Règles maison", en="House rules"),
    "storage.pins": Text(fr="Épingles", en="Pins"),
    "storage.fights": Text(fr="Combats", en="Fights"),
    "storage.favorites": Text(fr="Dés favoris", en="Favorite dice"),
    "storage.rolls": Text(fr="Derniers jets", en="Last rolls"),
    "storage.removed": RECENTLY_REMOVED,
    "storage.trackers": Text(fr="Suivis", en="Trackers"),
    "storage.damaged": Text(
        fr="{what} : ces données sont abîmées. Elles sont conservées ; mettez-les de côté pour continuer.",
        en="{what}: this data is damaged. It is kept as it is; set it aside to go on.",
    ),
    "storage.newer": Text(
        fr="{what} : ces données viennent d'une version plus récente. Mettez le site à jour, ou mettez-les de côté.",
        en="{what}: this data comes from a newer version. Update the site, or set it aside.",
    ),
    "storage.aside": Text(fr="{what} : données mises de côté.", en="{what}: data that was set aside."),
    "storage.download": Text(fr="Télécharger", en="Download"),
    "storage.set-aside": Text(fr="Mettre de côté", en="Set aside"),
    "storage.was-set-aside": Text(fr="Vous pouvez de nouveau enregistrer.", en="You can save again."),
    "storage.restore": Text(fr="Rétablir", en="Restore"),
    "storage.discard": Text(fr="Supprimer", en="Delete"),
    "storage.confirm-discard": Text(fr="Supprimer ces données pour de bon ?", en="Delete this data for good?"),
    "storage.export": Text(fr="Exporter une sauvegarde", en="Export a backup"),
    "storage.import": Text(fr="Importer une sauvegarde", en="Import a backup"),
    "storage.exported": Text(fr="Sauvegarde exportée.", en="Backup exported."),
    "storage.exported-in-part": Text(
        fr="Sauvegarde exportée, sans les données illisibles : téléchargez-les à part.",
        en="Backup exported, without the unreadable data: download that separately.",
    ),
    "storage.file-too-large": Text(
        fr="Rien n'a été importé : ce fichier dépasse {limit} Mo.",
        en="Nothing was imported: this file is over {limit} MB.",
    ),
    "storage.file-damaged": Text(
        fr="Rien n'a été importé : ce fichier est abîmé, ou n'est pas une sauvegarde Paravent.",
        en="Nothing was imported: this file is damaged, or is not a Paravent backup.",
    ),
    "storage.file-newer": Text(
        fr="Rien n'a été importé : ce fichier vient d'une version plus récente. Mettez le site à jour.",
        en="Nothing was imported: this file comes from a newer version. Update the site.",
    ),
    "storage.imported": Text(
        fr="Import terminé. Règles maison : {house}. Épingles : {pins}. Combats : {fights}.",
        en="Imported. House rules: {house}. Pins: {pins}. Fights: {fights}.",
    ),
    "storage.dice": Text(
        fr="Dés favoris : {favorites}. Jets : {rolls}.", en="Favorite dice: {favorites}. Rolls: {rolls}."
    ),
    "storage.rows-kept": Text(
        fr="Règles maison différentes sur cet appareil, laissées telles quelles : {refused}.",
        en="House rules that differ on this device, left as they are: {refused}.",
    ),
    "backup.checking": Text(fr="Vérification du fichier…", en="Checking the file…"),
    "backup.unchecked": Text(
        fr="Rien n'a été importé : le fichier n'a pas pu être vérifié. {why}",
        en="Nothing was imported: the file could not be checked. {why}",
    ),
    "backup.problems": Text(
        fr="Rien n'a encore été importé. Problèmes trouvés dans ce fichier : {n}.",
        en="Nothing has been imported yet. Problems found in this file: {n}.",
    ),
    "backup.more": Text(fr="Autres problèmes, non affichés : {n}.", en="Other problems, not shown: {n}."),
    "backup.sound": Text(
        fr="Voici ce qui peut être importé. Règles maison : {house}. Épingles : {pins}. Combats : {fights}.",
        en="This much can be imported. House rules: {house}. Pins: {pins}. Fights: {fights}.",
    ),
    "backup.nothing-sound": Text(
        fr="Ce fichier ne contient rien d'autre à importer.", en="This file holds nothing else to import."
    ),
    "storage.import-sound": Text(fr="Importer ce qui est intact", en="Import only what is sound"),
    "storage.cancel": Text(fr="Annuler", en="Cancel"),
    "backup.cancelled": Text(fr="Rien n'a été importé.", en="Nothing was imported."),
    "backup.copy": Text(fr="{name} (copie importée)", en="{name} (imported copy)"),
    "backup.unnamed-copy": Text(fr="Copie importée", en="Imported copy"),
    "backup.in-section": Text(fr="Section « {name} ».", en="Section “{name}”."),
    "backup.in-table": Text(fr="Règles maison, table « {table} ».", en="House rules, table “{table}”."),
    "backup.in-row": Text(
        fr="Règles maison, table « {table} », ligne {n}.", en="House rules, table “{table}”, row {n}."
    ),
    "backup.in-pin": Text(fr="Épingle n° {n} ({name}).", en="Pin {n} ({name})."),
    "backup.in-tracker": Text(fr="Suivi n° {n} ({name}).", en="Tracker {n} ({name})."),
    "backup.in-fight": Text(fr="Combat n° {n} ({name}).", en="Fight {n} ({name})."),
    "backup.in-favorite": Text(fr="Favori n° {n} ({name}).", en="Favorite {n} ({name})."),
    "backup.in-roll": Text(fr="Jet n° {n} ({name}).", en="Roll {n} ({name})."),
    "backup.in-removal": Text(fr="Élément retiré n° {n} ({name}).", en="Removed item {n} ({name})."),
    "backup.in-events": Text(fr="Journal de « {name} », ligne {n}.", en="Log of “{name}”, line {n}."),
    "backup.in-undone": Text(fr="Journal de « {name} », ligne annulée n° {n}.", en="Log of “{name}”, undone line {n}."),
    "backup.unknown-section": Text(
        fr="Ce nom est inconnu, ou mal orthographié. Les sections possibles sont : {known}.",
        en="This name is unknown, or misspelt. The possible sections are: {known}.",
    ),
    "backup.not-a-list": Text(
        fr="Il faut ici une liste, entre crochets.", en="This should be a list, in square brackets."
    ),
    "backup.not-an-object": Text(
        fr="Il faut ici un objet, entre accolades.", en="This should be an object, in braces."
    ),
    "backup.too-deep": Text(fr="Ses données sont imbriquées trop profondément.", en="Its data is nested too deeply."),
    "backup.missing": Text(fr="Le champ « {member} » manque.", en="The field “{member}” is missing."),
    "backup.wrong": Text(
        fr="Le champ « {member} » ne peut pas valoir {value}.", en="The field “{member}” cannot be {value}."
    ),
    "backup.unknown-member": Text(
        fr="Le champ « {member} » est inconnu, ou mal orthographié.", en="The field “{member}” is unknown, or misspelt."
    ),
    "backup.duplicate": Text(
        fr="Un élément précédent a déjà le même champ « {member} ».", en="An earlier item has the same “{member}”."
    ),
    "removed.none": Text(
        fr="Ce que vous retirez arrive ici, d'où vous pouvez le rétablir.",
        en="What you remove comes here, where you can restore it.",
    ),
    "removed.limit": Text(
        fr="Les {limit} {limit:dernier retrait est conservé|derniers retraits sont conservés}.",
        en="The last {limit} {limit:removal is|removals are} kept.",
    ),
    "removed.limit-each": Text(
        fr="Pour chaque sorte, les {limit} {limit:dernier retrait est conservé|derniers retraits sont conservés}.",
        en="The last {limit} {limit:removal of each kind is|removals of each kind are} kept.",
    ),
    "removed.pins": Text(fr="Épingle", en="Pin"),
    "removed.fights": Text(fr="Combat", en="Fight"),
    "removed.favorites": Text(fr="Dés favoris", en="Favorite dice"),
    "removed.house": Text(fr="Règles maison", en="House rules"),
    "removed.rows": Text(fr="{names}… ({n} {n:ligne|lignes})", en="{names}… ({n} {n:row|rows})"),
    "removed.restore": Text(fr="Rétablir : {title}", en="Restore: {title}"),
    "removed.delete": Text(fr="Supprimer : {title}", en="Delete: {title}"),
    "removed.empty": Text(fr="Vider la liste", en="Empty the list"),
    "removed.restored": Text(fr="Vous avez rétabli « {title} ».", en="Restored: {title}."),
    "removed.swapped": Text(
        fr="Vous avez rétabli « {title} ». Ce qui avait pris sa place est maintenant dans cette liste.",
        en="Restored: {title}. What had taken its place is now in this list.",
    ),
    "removed.deleted": Text(fr="La suppression est définitive.", en="Deleted for good."),
    "removed.replaced": Text(fr="Des lignes ont été remplacées.", en="Some rows were replaced."),
    "removed.not-kept-full": Text(
        fr="Le stockage du navigateur est plein : ce retrait ne peut être annulé que maintenant.",
        en="The browser's storage is full, so this removal can only be undone now.",
    ),
    "removed.not-kept-unreadable": Text(
        fr="La liste « Retirés récemment » est illisible : ce retrait ne peut être annulé que maintenant.",
        en="The “Recently removed” list cannot be read, so this removal can only be undone now.",
    ),
}
