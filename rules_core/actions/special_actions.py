"""What a turn allows, and the actions that need no path."""

from dataclasses import dataclass
from enum import Enum

from rules_core import SPACE, Column, Note, NoteKind, Row, Table, Text, Wording
from rules_core.actions.attacks import (
    AID_BONUS,
    COVER_PENALTY,
    HELPERS_FOR_BOTH,
    SIMPLE_DEFENSE_BONUS,
    TOTAL_DEFENSE_BONUS,
    Action,
    Stance,
)
from rules_core.actions.d20 import D12, D20, FROM_THE_FANTASY_EDITION
from rules_core.actions.grenades import FAR, FROM_COVER_PENALTY, NEAR
from rules_core.measures import Measure

GUNPOINT_METERS = 5
COVER_MOVE_METERS = 20


class Cost(Enum):
    ATTACK = "A"
    MOVE = "M"
    LIMITED = "L"

    @property
    def text(self) -> Text:
        return {
            # Translators: short for "attack action".
            Cost.ATTACK: Text.of("A"),
            # Translators: short for "move action".
            Cost.MOVE: Text.of("M"),
            # Translators: short for "limited action".
            Cost.LIMITED: Text.of("L"),
        }[self]

    @property
    def in_words(self) -> Text:
        return {
            Cost.ATTACK: Text(fr="action d'attaque", en="attack action"),
            Cost.MOVE: Text(fr="action de mouvement", en="move action"),
            Cost.LIMITED: Text(fr="action limitée", en="limited action"),
        }[self]


TURNS = ((Cost.LIMITED,), (Cost.MOVE, Cost.ATTACK), (Cost.MOVE, Cost.MOVE))
TURNS_IN_SHORT = tuple(Text.verbatim("\u00a0+\u00a0").join(turn) for turn in TURNS)

_TURN = Text(
    fr="À son tour, un personnage choisit l'une de ces combinaisons : {turns:or}.",
    en="On their turn, a character picks one of these: {turns:or}.",
).format(turns=TURNS_IN_SHORT)
TURN_SUPPLEMENT = Note(
    "turn",
    NoteKind.SUPPLEMENT,
    Text(fr="Les actions d'un tour", en="A turn's actions"),
    SPACE.join([_TURN, FROM_THE_FANTASY_EDITION]),
)


@dataclass(frozen=True)
class SpecialAction(Row):
    cost: Cost
    effect: Text


_DEFENSE = Text(
    fr="{bonus:+} en DEF contre les attaques au contact, jusqu'au début de votre prochain tour.",
    en="{bonus:+} DEF against melee attacks, until your next turn begins.",
)

_ROWS = (
    SpecialAction(
        "aid",
        Text(fr="Aider", en="Aid"),
        Cost.ATTACK,
        Text(
            fr="À son prochain tour, un allié a {bonus:+} en attaque ou aux DM, au choix avant le jet. "
            "Aux deux s'il est aidé par {helpers} personnages ou plus.",
            en="On their next turn an ally has {bonus:+} to attacks or to damage, picked before rolling. "
            "To both if {helpers} or more characters help.",
        ).format(bonus=AID_BONUS, helpers=HELPERS_FOR_BOTH),
    ),
    SpecialAction(
        "two-weapons",
        Action.TWO_WEAPONS.text,
        Cost.LIMITED,
        Text(
            fr="Une attaque de chaque main, au d{d12} et non au d{d20}, avec les DM habituels. "
            "Seulement avec des armes de contact à une main ou des pistolets.",
            en="Attack with each hand, on a d{d12} and not a d{d20}, for the usual damage. "
            "Only with one-handed melee weapons or pistols.",
        ).format(d12=D12, d20=D20),
    ),
    SpecialAction(
        "simple-defense", Stance.SIMPLE_DEFENSE.text, Cost.ATTACK, _DEFENSE.format(bonus=SIMPLE_DEFENSE_BONUS)
    ),
    SpecialAction("total-defense", Stance.TOTAL_DEFENSE.text, Cost.LIMITED, _DEFENSE.format(bonus=TOTAL_DEFENSE_BONUS)),
    SpecialAction(
        "grenade",
        Text(fr="Lancer une grenade", en="Throw a grenade"),
        Cost.LIMITED,
        Text(
            fr="Attaque à distance sur une zone : ND {near_dc} jusqu'à {near} m, ND {far_dc} jusqu'à {far} m, "
            "{penalty} sans se découvrir. Exige la voie des armes lourdes.",
            en="A ranged attack on an area: DC {near_dc} up to {near} m, DC {far_dc} up to {far} m, "
            "{penalty} if you stay hidden. Requires the heavy weapons path.",
        ).format(near=NEAR.reach, near_dc=NEAR.dc, far=FAR.reach, far_dc=FAR.dc, penalty=FROM_COVER_PENALTY),
    ),
    SpecialAction(
        "hold-at-gunpoint",
        Text(fr="Mettre en joue", en="Hold at gunpoint"),
        Cost.ATTACK,
        Text(
            fr="Jusqu'au début de votre prochain tour, vous pouvez attaquer à tout instant une cible désignée "
            "à moins de {meters} m, même pendant son tour.",
            en="Name a target closer than {meters} m. Until your next turn begins you can attack it "
            "whenever you like, even during its turn.",
        ).format(meters=GUNPOINT_METERS),
    ),
    SpecialAction(
        "clear-weapon",
        Text(fr="Remettre en état son arme", en="Clear a weapon"),
        Cost.MOVE,
        Text(
            fr="Après certains incidents de tir, votre arme à feu ou à énergie peut de nouveau tirer.",
            en="After some malfunctions, gets your firearm or energy weapon working again.",
        ),
    ),
    SpecialAction(
        "take-cover",
        Text(fr="Se mettre à couvert", en="Take cover"),
        Cost.LIMITED,
        Text(
            fr="À distance seulement. Gagnez un abri partiel à {meters} m au plus, ou improvisez-en un. "
            "Tant que vous y restez, on vous tire dessus à {penalty}.",
            en="Ranged combat only. Reach partial cover within {meters} m, or improvise some. "
            "As long as you stay, shots at you are at {penalty}.",
        ).format(meters=COVER_MOVE_METERS, penalty=COVER_PENALTY),
    ),
    SpecialAction(
        "aimed-shot",
        Text(fr="Tir visé", en="Aimed shot"),
        Cost.LIMITED,
        Text(
            fr="Votre PER s'ajoute à l'attaque ou aux DM. Aux deux si vous tirez couché ou sur trépied.",
            en="Your PER adds to the attack or to the damage. To both if you fire prone or from a tripod.",
        ),
    ),
)

SPECIAL_ACTIONS = Table(
    id="special-actions",
    title=Text(fr="Actions spéciales", en="Special actions"),
    name_heading=Text.of("Action"),
    columns=(
        Column("cost", Text(fr="Coût", en="Cost"), Measure()),
        Column("effect", Text(fr="Effet", en="Effect"), Wording()),
    ),
    rows=_ROWS,
)


def cost_of(action: Action) -> Cost:
    """A normal attack is an attack action. The other ways to attack cost what the table says."""
    if action is Action.NORMAL:
        return Cost.ATTACK
    return SPECIAL_ACTIONS["aimed-shot" if action.is_aimed else "two-weapons"].cost
