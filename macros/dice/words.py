"""What the tray's script says. These words are loaded with it, and not with every page."""

from rules_core.text import Text

PAGE_WORDS = {
    "tray.unavailable": Text(
        fr="Les dés n'ont pas pu être chargés. Vérifiez la connexion, puis rechargez la page.",
        en="The dice could not be loaded. Check the connection, then reload the page.",
    ),
}

TRAY_WORDS = {
    "tray.title": Text(fr="Plateau de dés", en="Dice tray"),
    "tray.close": Text(fr="Fermer le plateau de dés", en="Close the dice tray"),
    "tray.empty": Text(fr="Touchez un dé, ou tapez une expression.", en="Tap a die, or type an expression."),
    "tray.result": Text(fr="Résultat", en="Result"),
    "tray.quick-dice": Text.verbatim("d4 d6 d8 d10 d12 d20 d100"),
    "tray.count": Text(fr="Nombre de dés", en="Number of dice"),
    "tray.count-down": Text(fr="Un dé de moins", en="One die fewer"),
    "tray.count-up": Text(fr="Un dé de plus", en="One die more"),
    "tray.count-unit": Text(fr="Dés", en="Dice"),
    "tray.modifier": Text(fr="Modificateur", en="Modifier"),
    "tray.modifier-down": Text(fr="Baisser le modificateur", en="Lower the modifier"),
    "tray.modifier-up": Text(fr="Augmenter le modificateur", en="Raise the modifier"),
    # Translators: short for "Modifier", above its value, in a space of about eight letters.
    "tray.modifier-unit": Text.of("Mod."),
    "tray.expression": Text(fr="Dés à lancer", en="Dice to roll"),
    "tray.example": Text.verbatim("2d6+3, 4d6kh3…"),
    "tray.roll": Text(fr="Lancer", en="Roll"),
    "tray.again": Text(fr="Relancer", en="Roll again"),
    "tray.expand": Text(fr="Tout le plateau", en="Whole tray"),
    "tray.favorites": Text(fr="Favoris", en="Favorites"),
    "tray.add": Text(fr="Ajouter", en="Add"),
    "tray.add-favorite": Text(fr="Ajouter un favori", en="Add a favorite"),
    "tray.no-favorites": Text(
        fr="Donnez un nom aux jets qui reviennent souvent ({limit} au plus).",
        en="Name the rolls that you make often (up to {limit}).",
    ),
    "tray.edit": Text(fr="Modifier : {name}", en="Edit: {name}"),
    "tray.name": Text(
        fr="Nom ({limit} {limit:caractère|caractères} au plus)", en="Name (up to {limit} {limit:character|characters})"
    ),
    "tray.dice": Text(fr="Dés", en="Dice"),
    "tray.save": Text(fr="Enregistrer", en="Save"),
    "tray.remove": Text(fr="Retirer", en="Remove"),
    "tray.unnamed": Text(fr="Donnez un nom à ce favori.", en="Give this favorite a name."),
    "tray.saved": Text(fr="Le favori « {name} » est enregistré.", en="The favorite “{name}” is saved."),
    "tray.removed": Text(fr="Le favori « {name} » est retiré.", en="The favorite “{name}” is removed."),
    "tray.too-many": Text(
        fr="Vous avez déjà {limit} {limit:favori|favoris}, le maximum : retirez-en un d'abord.",
        en="You already have {limit} {limit:favorite|favorites}, the most there can be: remove one first.",
    ),
    "tray.rolls": Text(fr="Derniers jets", en="Last rolls"),
    "tray.no-rolls": Text(
        fr="Vos {limit} {limit:dernier jet reste|derniers jets restent} ici. Touchez-en un pour le refaire.",
        en="Your last {limit} {limit:roll stays|rolls stay} here. Tap one to roll it again.",
    ),
    "tray.redo": Text(fr="(relancer)", en="(roll again)"),
}
