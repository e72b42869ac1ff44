"""The game's terms for driving, collisions and attacks."""

from rules_core import Term, Text
from rules_core.rigger.barriers import SPEED_PER_RATING

TERMS = (
    Term(
        "rigger",
        Text.of("rigger"),
        Text(
            fr="Le pilote branché sur son véhicule. Il dispose d'une réserve de Contrôle, et souffre avec la machine.",
            en="A driver who is plugged into the vehicle. They have a Control Pool, and suffer along with the machine.",
        ),
        rule="rigger-damage",
        synonyms=("interfacé", "pilote", "conducteur", "driver"),
    ),
    Term(
        "armor",
        Text.of("Armor"),
        Text(
            fr="Le blindage d'un véhicule. Il réduit la Puissance des attaques, mais pas celle des collisions.",
            en="A vehicle's plating. It lowers the Power of attacks, but not of collisions.",
        ),
        rule="weapons",
        synonyms=("blindage", "armure"),
    ),
    Term(
        "impact-armor",
        Text(fr="armure d'impact", en="impact armor"),
        Text(
            fr="La protection d'une personne contre les chocs. Elle se retranche de la Puissance.",
            en="A person's protection against blows. It comes off the Power.",
        ),
        rule="passengers",
    ),
    Term(
        "heavy-armor",
        Text(fr="armure lourde", en="heavy armor"),
        Text(
            fr="Elle épargne au piéton la hausse de Niveau, tout comme l'armure renforcée d'une métacréature.",
            en="It spares a pedestrian the rise in Level, as does a metacreature's hardened armor.",
        ),
        rule="pedestrian-damage",
        synonyms=("armure renforcée", "armure durcie", "hardened armor"),
    ),
    Term(
        "handling",
        Text.of("Handling"),
        Text(
            fr="La maniabilité d'un véhicule : le SR de base des tests de crash et des esquives.",
            en="How hard a vehicle is to drive: the base TN of crash tests and dodges.",
        ),
        rule="crash-test",
        synonyms=("maniabilité",),
    ),
    Term(
        "autonav",
        Text.of("Autonav"),
        Text(
            fr="L'aide à la conduite d'un véhicule. Ses dés peuvent s'ajouter au test de crash.",
            en="A vehicle's driving aid. Its dice may be added to a crash test.",
        ),
        rule="crash-test",
        synonyms=("autopilote", "autopilot", "pilote automatique"),
    ),
    Term(
        "vehicle-skill",
        Text(fr="compétence de véhicule", en="vehicle skill"),
        Text(
            fr="Les dés du conducteur au test de crash, et son plafond de dés de réserve de Contrôle par test.",
            en="The driver's dice on a crash test, and the most Control Pool dice that one test can take.",
        ),
        rule="crash-test",
        synonyms=("conduite", "pilotage", "driving skill"),
    ),
    Term(
        "control-pool",
        Text(fr="réserve de Contrôle", en="Control Pool"),
        Text(
            fr="Les dés que le rigger répartit entre ses tests. Ceux qu'il dépense reviennent au tour suivant.",
            en="Dice that the rigger shares out among tests. Those spent come back next turn.",
        ),
        rule="control-pool",
        synonyms=("pool de contrôle",),
    ),
    Term(
        "combat-pool",
        Text(fr="réserve de Combat", en="Combat Pool"),
        Text(
            fr="Les dés qu'un piéton renversé peut ajouter à son test de résistance.",
            en="Dice that a pedestrian who is run down may add to their resistance test.",
        ),
        rule="pedestrian-damage",
        synonyms=("pool de combat",),
    ),
    Term(
        "crash-test",
        Text(fr="test de crash", en="crash test"),
        Text(
            fr="Le test que fait le conducteur pour éviter l'accident.",
            en="The test that a driver makes to avoid a crash.",
        ),
        rule="crash-test",
        synonyms=("test d'accident", "perte de contrôle", "lose control"),
    ),
    Term(
        "stress-points",
        Text(fr="points de Stress", en="Stress points"),
        Text(
            fr="La marque d'une mécanique malmenée. Un véhicule qui en a doit faire un test de crash.",
            en="The mark of a machine pushed too hard. A vehicle that has any must make a crash test.",
        ),
        rule="crash-test-due",
    ),
    Term(
        "ramming",
        Text(fr="éperonnage", en="ramming"),
        Text(fr="L'action de lancer son véhicule contre un autre.", en="Driving one vehicle into another on purpose."),
        rule="ramming",
        synonyms=("éperonner", "emboutir", "tamponner", "ram"),
    ),
    Term(
        "barrier-rating",
        Text(fr="indice de Barrière", en="Barrier Rating"),
        Text(
            fr="La solidité d'un obstacle. Chaque point retire {n} m/tour au véhicule qui le traverse.",
            en="How solid an obstacle is. Each point takes {n} m/turn from a vehicle that goes through.",
        ).format(n=SPEED_PER_RATING),
        rule="breaking-through",
        abbreviation=Text(fr="IB", en="BR"),
        synonyms=("barrage", "barricade", "roadblock"),
    ),
    Term(
        "seat-belt",
        Text(fr="ceinture de sécurité", en="seat belt"),
        Text(
            fr="Elle évite tout dégât à un passager quand le véhicule traverse une barrière.",
            en="It saves a passenger from all damage when the vehicle breaks through a barrier.",
        ),
        rule="seat-belts",
        synonyms=("seatbelt", "harnais", "attaché", "belted", "buckled", "strapped"),
    ),
    Term(
        "pedestrian",
        Text(fr="piéton", en="pedestrian"),
        Text(
            fr="Une personne ou une créature à pied, que le véhicule percute.",
            en="A person or creature on foot, whom the vehicle hits.",
        ),
        rule="pedestrian-damage",
        synonyms=("écraser", "renverser", "run over", "roadkill"),
    ),
    Term(
        "anti-vehicle",
        Text(fr="munitions antivéhicule", en="anti-vehicle ammunition"),
        Text(
            fr="Contre un véhicule, elles gardent leur Niveau et leur Puissance, et percent mieux le blindage.",
            en="Ammunition that keeps its Level and its Power against a vehicle, and pierces its Armor better.",
        ),
        rule="anti-vehicle",
        abbreviation=Text.of("AV"),
        synonyms=("anti-véhicule", "antivehicle", "antichar", "AV ammo"),
    ),
    Term(
        "dodge",
        Text(fr="esquive", en="dodge"),
        Text(
            fr="Le jet de réserve de Contrôle par lequel le rigger évite une attaque.",
            en="The Control Pool roll with which a rigger avoids an attack.",
        ),
        rule="dodge",
        synonyms=("esquiver", "éviter", "evade"),
    ),
    Term(
        "spread",
        Text(fr="dispersion", en="spread"),
        Text(
            fr="La largeur de la gerbe d'un fusil à pompe, en mètres. Elle rend l'esquive plus difficile.",
            en="The width of a shotgun's blast, in meters. It makes dodging harder.",
        ),
        rule="dodge",
        synonyms=("chevrotine", "shotgun", "choke"),
    ),
    Term(
        "combat-spell",
        Text(fr="sort de Combat", en="combat spell"),
        Text(
            fr="Un sort d'attaque dont le SR dépend du Body et de l'Armor du véhicule visé.",
            en="An attack spell whose TN depends on the target vehicle's Body and Armor.",
        ),
        rule="combat-spells",
        synonyms=("magie", "magic"),
    ),
    Term(
        "manipulation-spell",
        Text(fr="sort de Manipulation", en="manipulation spell"),
        Text(
            fr="Un sort qui, contre un véhicule, se traite comme une arme ordinaire.",
            en="A spell that counts as an ordinary weapon against a vehicle.",
        ),
        rule="weapons",
    ),
)
