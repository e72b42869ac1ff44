"""What the scripts say about saving, backups and unreadable data."""

from rules_core.text import Text

STORAGE_WORDS = {
    "storage.refused-full": Text(
        fr="Modification non enregistrée : le stockage du navigateur est plein. Retirez ce qui ne sert plus.",
        en="This change was not saved: the browser's storage is full. Remove what you no longer need.",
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
    "storage.removed": Text(fr="Retirés récemment", en="Recently removed"),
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
    "storage.rows-kept": Text(
        fr="Règles maison différentes sur cet appareil, laissées telles quelles : {refused}.",
        en="House rules that differ on this device, left as they are: {refused}.",
    ),
    "removed.not-kept-full": Text(
        fr="Le stockage du navigateur est plein : ce retrait ne peut être annulé que maintenant.",
        en="The browser's storage is full, so this removal can only be undone now.",
    ),
    "removed.not-kept-unreadable": Text(
        fr="La liste « Retirés récemment » est illisible : ce retrait ne peut être annulé que maintenant.",
        en="The “Recently removed” list cannot be read, so this removal can only be undone now.",
    ),
}
