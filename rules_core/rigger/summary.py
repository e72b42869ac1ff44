"""The rules as they stand on the summary sheet."""

from rules_core import Reminder, Text
from rules_core.rigger import attacks, dodging, pedestrians, pools, resistance
from rules_core.rigger.barriers import SPEED_PER_RATING
from rules_core.rigger.speeds import SPEED_PER_POWER

REMINDERS = (
    Reminder(
        "dice",
        Text(fr="Dés", en="Dice"),
        Text(
            fr="Un succès par dé qui atteint le SR ({lowest} au moins). Un {faces} se relance et s'ajoute. "
            "Que des {worst} : catastrophe. Réserve de Contrôle : au plus la compétence, par test.",
            en="One success per die that reaches the TN (at least {lowest}). Reroll and add each {faces}. "
            "All {worst}s: disaster. Control Pool: up to the skill on each test.",
        ).format(lowest=pools.LOWEST_TN, faces=pools.FACES, worst=pools.DISASTER_FACE),
    ),
    Reminder(
        "vehicle-resistance",
        Text(fr="Résister", en="Resisting"),
        Text(
            fr="Body et réserve contre la Puissance ; un Niveau pour {n} succès nets. Dégâts Graves : le rigger "
            "résiste à {serious} (Volonté) ; véhicule détruit : {destroyed}.",
            en="Body and pool against the Power; one Level per {n} net successes. Serious damage: the rigger "
            "resists {serious} (Willpower); destroyed: {destroyed}.",
        ).format(
            n=resistance.SUCCESSES_PER_STEP,
            serious=resistance.RIGGER_DAMAGE_IF_SERIOUS,
            destroyed=resistance.RIGGER_DAMAGE_IF_DESTROYED,
        ),
    ),
    Reminder(
        "weapons",
        Text(fr="Attaques", en="Attacks"),
        Text(
            fr="Arme, sort de Manipulation : Niveau {steps:+}, Puissance ÷ {power} − Armor. Antivéhicule : "
            "Puissance − Armor ÷ {av}. Sort de Combat : SR {base} + Body + Armor ÷ {spell}. Passager : Puissance "
            "− Armor ou Body (le plus haut). Arrondir à l'inférieur.",
            en="Weapon, manipulation spell: Level {steps:+}, Power ÷ {power} − Armor. Anti-vehicle: Power − Armor "
            "÷ {av}. Combat spell: TN {base} + Body + Armor ÷ {spell}. Passenger: Power − the higher of Armor and "
            "Body. Round down.",
        ).format(
            steps=attacks.WEAPON_STEPS,
            power=attacks.POWER_DIVISOR,
            av=attacks.ANTI_VEHICLE_ARMOR_DIVISOR,
            base=attacks.SPELL_BASE_TN,
            spell=attacks.SPELL_ARMOR_DIVISOR,
        ),
    ),
    Reminder(
        "dodge",
        Text(fr="Esquive", en="Dodge"),
        Text(
            fr="Réserve contre le Handling, {group:+} par {rounds} balles, {spread:+} par mètre de dispersion, plus "
            "les dégâts du véhicule et du rigger. Il faut plus de succès que l'attaque.",
            en="Pool against Handling, {group:+} per {rounds} rounds, {spread:+} per meter of spread, plus vehicle "
            "and rigger damage. It must beat the attack's successes.",
        ).format(group=dodging.TN_PER_GROUP, rounds=dodging.ROUNDS_PER_GROUP, spread=dodging.TN_PER_METER_OF_SPREAD),
    ),
    Reminder(
        "ramming",
        Text(fr="Éperonnage, crash", en="Ramming, crashes"),
        Text(
            fr="Puissance : écart de vitesse ÷ {n}, arrondi au supérieur, sans Armor. Niveau : celui de l'écart. "
            "Passagers : même Puissance − armure d'impact, au Niveau subi par le véhicule.",
            en="Power: speed difference ÷ {n}, rounded up, no Armor. Level: that of the difference. Passengers: "
            "same Power − impact armor, at the Level that the vehicle took.",
        ).format(n=SPEED_PER_POWER),
    ),
    Reminder(
        "breaking-through",
        Text(fr="Barrière", en="Barrier"),
        Text(
            fr="Traverser coûte indice × {n} de vitesse ; sinon, arrêt net. Puissance : l'indice. Niveau : celui de "
            "la vitesse perdue. Si le véhicule passe, les passagers attachés n'ont rien.",
            en="Breaking through costs Rating × {n} of speed; any slower, a dead stop. Power: the Rating. Level: "
            "that of the speed lost. Once through, belted passengers are unhurt.",
        ).format(n=SPEED_PER_RATING),
    ),
    Reminder(
        "pedestrian-damage",
        Text(fr="Piéton", en="Pedestrian"),
        Text(
            fr="Puissance : vitesse ÷ {n}. Niveau {up:+} pour le piéton (sauf armure lourde ou renforcée), {down:+} "
            "pour le véhicule.",
            en="Power: speed ÷ {n}. Level {up:+} for the pedestrian (not in heavy or hardened armor), {down:+} for "
            "the vehicle.",
        ).format(n=SPEED_PER_POWER, up=pedestrians.PEDESTRIAN_STEPS, down=pedestrians.VEHICLE_STEPS),
    ),
    Reminder(
        "crash-test",
        Text(fr="Test de crash", en="Crash test"),
        Text(
            fr="Après des dégâts d'éperonnage, un coup Grave, des points de Stress ou la destruction. Compétence, "
            "Autonav et réserve contre le Handling modifié.",
            en="After ramming damage, a Serious hit, Stress points or destruction. Skill, Autonav and pool against "
            "modified Handling.",
        ),
    ),
    Reminder(
        "initiative",
        Text.of("Initiative"),
        Text(
            fr="À la première passe du tour, aucun passager n'agit avant le rigger.",
            en="In a turn's first pass, no passenger acts before the rigger.",
        ),
    ),
)
