"""A grenade, thrown in the open or from cover."""

from collections.abc import Iterator

from rules_core import Text, as_text
from rules_core.actions import d20, grenades
from rules_core.actions.d20 import D20, Outcome
from rules_core.actions.grenades import FAR, RangeBand, Throw, land_grenade, range_band, throw_grenade
from rules_core.actions.special_actions import SPECIAL_ACTIONS
from site_calculators import (
    Answer,
    Bar,
    Bars,
    Comparison,
    Effect,
    Figure,
    NextStep,
    Number,
    RolledDice,
    Step,
    ThrownDice,
    Tone,
    YesNo,
    calculator,
)
from site_calculators.actions import wording
from site_calculators.actions.participants import ATTACK, COMBATANT
from site_calculators.actions.wording import DC, needed

_POSITIONS = {False: Text(fr="À découvert", en="In the open"), True: Text(fr="À couvert", en="From cover")}
_CHANCE = Text(fr="Chances", en="Chance")
_THE_THROW = Text(fr="d{faces} du lancer", en="The throw's d{faces}").format(faces=D20)
_LANDINGS = {
    Outcome.CRITICAL_SUCCESS: Text(
        fr="Réussite critique : la grenade explose sur la zone visée, mais n'inflige que ses DM normaux.",
        en="Critical success: the grenade explodes on the area, but deals only its normal damage.",
    ),
    Outcome.SUCCESS: Text(fr="La grenade explose sur la zone visée.", en="The grenade explodes on target."),
    Outcome.FAILURE: Text(
        fr="Le lancer est raté : la grenade n'explose pas, ou explose loin de la zone visée.",
        en="The throw misses: the grenade is a dud, or goes off far from the area.",
    ),
    Outcome.CRITICAL_FAILURE: Text(
        fr="Échec critique : la grenade explose près du lanceur ou d'un allié, au choix du MJ.",
        en="Critical failure: the grenade goes off next to the thrower or an ally, and the GM says which.",
    ),
}
_TONES: dict[Outcome | None, Tone] = {None: "neutral", Outcome.FAILURE: "bad", Outcome.CRITICAL_FAILURE: "fatal"}


@calculator(
    "grenade",
    title=Text(fr="Lancer de grenade", en="Grenade throw"),
    rule="throwing",
    runs=(range_band, throw_grenade, land_grenade, d20.die_odds, d20.read_die),
    fields=(
        Number("distance", Text.of("Distance"), 22, maximum=10_000, unit=Text.of("m"), synonyms=("portée", "range")),
        ATTACK.but(5),
        YesNo("from_cover", Text(fr="À couvert, sans se montrer", en="From cover, staying hidden"), False),
        RolledDice.one_die("attack_roll", _THE_THROW, D20, when=lambda values: values["band"]),
    ),
    from_rows={SPECIAL_ACTIONS: lambda row: {} if row.key == "grenade" else None},
    roles={"thrower": COMBATANT.role(Text(fr="Lanceur", en="Thrower"), "attack", fits=lambda who: who.can_act)},
    computed={"band": range_band},
)
def grenade(band: RangeBand | None, distance: float, attack: int, from_cover: bool, attack_roll: int | None) -> Answer:
    if band is None:
        return _out_of_range(distance, attack)
    both = [throw_grenade(band, attack, from_cover=hidden) for hidden in _POSITIONS]
    throw, other = both[from_cover], both[not from_cover]
    outcome = None if attack_roll is None else land_grenade(throw, attack_roll)
    dice = [ThrownDice(_THE_THROW, [(attack_roll, outcome.succeeds)])] if attack_roll and outcome else []
    return Answer(
        _LANDINGS[outcome] if outcome else _odds_verdict(throw, other),
        tone=_TONES.get(outcome, "good"),
        figures=[
            Figure("in_range", True),
            Figure("target_number", band.dc, DC),
            wording.needed_figure(throw.odds),
            Figure("p_success", throw.odds.p_success, _CHANCE),
            Figure("p_fumble", throw.p_fumble, Outcome.CRITICAL_FAILURE.text),
            Figure("outcome", outcome),
        ],
        exhibits=[*dice, _side_by_side(distance, both, throw, attack_roll), _odds_by_range(attack, throw)],
        steps=list(_steps(distance, attack, throw, attack_roll)),
        next_steps=[_shooting_step(thrown=outcome is not None)],
        rolls={"attack_roll": lambda roller: {"attack_roll": roller.randint(1, D20)}},
        effects=[Effect("thrower", "throw", {"outcome": outcome})] if outcome else [],
    )


def _out_of_range(distance: float, attack: int) -> Answer:
    verdict = Text(
        fr="La zone est hors de portée : une grenade ne se lance pas à plus de {reach} m.",
        en="The area is out of range: a grenade cannot be thrown farther than {reach} m.",
    )
    working = Text(
        fr="{distance:.12} m, c'est au-delà de {reach} m : il faut se rapprocher, ou tirer.",
        en="{distance:.12} m is beyond {reach} m: get closer, or shoot.",
    )
    unknown = ("target_number", "needed_roll", "p_success", "p_fumble", "outcome")
    return Answer(
        verdict.format(reach=FAR.reach),
        tone="bad",
        figures=[Figure("in_range", False), *(Figure(name, None) for name in unknown)],
        exhibits=[_odds_by_range(attack, None)],
        steps=[Step(working.format(distance=distance, reach=FAR.reach), "throwing", [grenades.REACH_RULING])],
        next_steps=[_shooting_step(thrown=False)],
    )


def _odds_verdict(throw: Throw, other: Throw) -> Text:
    if throw.from_cover:
        text = Text(
            fr="À couvert, il faut {needed} au d{faces} : {p:%} de chances d'atteindre la zone (à découvert, {q:%}).",
            en="From cover, the throw needs {needed} on the d{faces}, and lands {p:%} of the time (in the open, "
            "{q:%}).",
        )
    else:
        text = Text(
            fr="À découvert, il faut {needed} au d{faces} : {p:%} de chances d'atteindre la zone (à couvert, {q:%}).",
            en="In the open, the throw needs {needed} on the d{faces}, and lands {p:%} of the time (from cover, "
            "{q:%}).",
        )
    return text.format(needed=needed(throw.odds), faces=D20, p=throw.odds.p_success, q=other.odds.p_success)


def _side_by_side(distance: float, both: list[Throw], own: Throw, face: int | None) -> Comparison:
    headings = [Text.of("Position"), Text(fr="Dé", en="Roll"), _CHANCE]
    rows: list[list[object]] = [
        [_POSITIONS[throw.from_cover], needed(throw.odds, short=True), as_text(throw.odds.p_success, "%")]
        for throw in both
    ]
    if face is not None:
        headings.append(Text(fr="Avec {face}", en="With {face}").format(face=face))
        rows = [[*row, land_grenade(throw, face)] for row, throw in zip(rows, both, strict=True)]
    title = Text(fr="À {distance:.12} m, se montrer ou non", en="At {distance:.12} m, seen or hidden")
    return Comparison(title.format(distance=distance), headings, rows, both.index(own))


def _odds_by_range(attack: int, own: Throw | None) -> Bars:
    in_the_open = Text(fr="Jusqu'à {reach} m, à découvert", en="Up to {reach} m, in the open")
    from_cover = Text(fr="Jusqu'à {reach} m, à couvert", en="Up to {reach} m, from cover")
    bars = [
        Bar(
            (from_cover if throw.from_cover else in_the_open).format(reach=throw.band.reach),
            throw.odds.p_success,
            tone="good" if throw == own else "neutral",
            current=throw == own,
        )
        for throw in grenades.every_throw(attack)
    ]
    return Bars(Text(fr="Chances selon la distance et le couvert", en="Odds by range and cover"), bars)


def _steps(distance: float, attack: int, throw: Throw, face: int | None) -> Iterator[Step]:
    band = Text(
        fr="À {distance:.12} m, la zone est dans la tranche qui va jusqu'à {reach} m : ND {dc}.",
        en="At {distance:.12} m, the area is in the band that goes up to {reach} m: DC {dc}.",
    )
    yield Step(band.format(distance=distance, reach=throw.band.reach, dc=throw.band.dc), "throwing")
    if throw.from_cover:
        hidden = Text(
            fr="Le lanceur ne se montre pas : {sum} = {modifier:+} en attaque.",
            en="The thrower stays hidden: {sum} = {modifier:+} to the attack.",
        )
        worked = wording.added(attack, grenades.FROM_COVER_PENALTY)
        yield Step(hidden.format(sum=worked, modifier=throw.modifier), "from-cover")
    yield wording.odds_step(throw.check, DC)
    if face is None:
        fumble = Text(
            fr="Sur un {low} naturel ({p:%}), la grenade explose près du lanceur ou d'un allié.",
            en="On a natural {low} ({p:%}), the grenade goes off next to the thrower or an ally.",
        )
        yield Step(
            fumble.format(low=d20.NATURAL_FAILURE, p=throw.p_fumble),
            "missed-throw",
            [d20.TESTS_SUPPLEMENT],
        )
        return
    # A grenade has its own rules for a miss and for a critical success.
    rules = {Outcome.SUCCESS: "throwing", Outcome.CRITICAL_SUCCESS: "grenade-damage"}
    rule = rules.get(land_grenade(throw, face), "missed-throw")
    yield wording.die_step(throw.check, DC, face)._replace(rule=rule)


def _shooting_step(*, thrown: bool) -> NextStep:
    # A throw takes the whole turn, so after one the shot has to wait.
    later = Text(fr="Tirer au tour suivant", en="Shoot next turn")
    label = later if thrown else Text(fr="Tirer plutôt", en="Shoot instead")
    return NextStep(label, "attack-options", {}, cast={"attacker": "thrower"}, instead=not thrown)
