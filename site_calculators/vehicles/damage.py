"""A shot at a vehicle, from the Destiny roll to each occupant's fate."""

from collections.abc import Iterator

from rules_core import Text
from rules_core.vehicles import damage as rule
from rules_core.vehicles.damage import DESTINY_RULING, DETERIORATION_DICE_LOST, THRESHOLD_RULING, Shot, State
from rules_core.vehicles.statistics import TANK_RULING, VEHICLES, Vehicle
from site_calculators import Answer, Choice, Comparison, Effect, Figure, Integer, NextStep, Step, Values, calculator
from site_calculators.vehicles import participants
from site_calculators.vehicles.participants import (
    DAZED,
    HARM,
    OUTCOMES,
    PILOTING_TEST,
    VEHICLE,
    dice_modifier,
    is_running,
)
from site_calculators.vehicles.stat_blocks import TONES, threshold_scale

_DESTINY_ROLL = Text(fr="Jet de Destin", en="Destiny roll")


def _needs_piloting_test(values: Values) -> bool:
    return values["destiny_roll"] == "passed" and rule.state_after(values["vehicle"], values["damage"]) is State.DAMAGED


@calculator(
    "damage-threshold",
    title=Text(fr="Tir sur un véhicule", en="Shot at a vehicle"),
    rule="thresholds",
    synonyms=("touché", "hit", "prend", "takes"),
    runs=(rule.take_shot, rule.state_after, rule.piloting_dice, rule.crash_damage),
    fields=(
        participants.ROW,
        Integer("damage", Text(fr="Dégâts de ce tir", en="This shot's damage"), 4, maximum=10_000),
        participants.DESTINY,
        Choice("destiny_roll", _DESTINY_ROLL, "passed", among=OUTCOMES, buttons=True, term="destiny-roll"),
        participants.DETERIORATED,
        Choice(
            "piloting_test",
            PILOTING_TEST,
            "pending",
            among={"pending": Text(fr="à faire", en="to roll"), **OUTCOMES},
            buttons=True,
            term="piloting-test",
            when=_needs_piloting_test,
        ),
    ),
    roles={"vehicle": VEHICLE.role(VEHICLE.title, "vehicle", "destiny", "deteriorated", fits=is_running)},
)
def damage_threshold(
    vehicle: Vehicle, damage: int, destiny: tuple[int, ...], destiny_roll: str, deteriorated: bool, piloting_test: str
) -> Answer:
    passed = destiny_roll == "passed"
    shot = rule.take_shot(vehicle, damage, destiny_passed=passed, deteriorated=deteriorated, destinies=destiny)
    dice, armor = dice_modifier(shot.piloting_dice), None if passed else VEHICLES.show(vehicle, "armor")
    crash_label = Text(fr="Dégâts aux occupants si le test est raté", en="Occupants' damage if the test fails")
    return Answer(
        _verdict(shot, piloting_test).format(
            damage=damage,
            armor=armor,
            dice=dice,
            lost=DETERIORATION_DICE_LOST,
            harm=shot.occupant_damage,
        ),
        tone=TONES[shot.state] if shot.hits_vehicle else "warning",
        figures=[
            Figure("hit", "vehicle" if shot.hits_vehicle else "occupant"),
            Figure("state", shot.state, Text(fr="Effet sur le véhicule", en="Effect on the vehicle")),
            Figure("piloting_dice", shot.piloting_dice, participants.PILOTING, dice),
            Figure("piloting_tn", shot.piloting_tn, Text(fr="SR du test", en="Test's TN")),
            Figure("occupant_damage", shot.occupant_damage, crash_label if piloting_test == "pending" else None),
            Figure("armor_bonus", shot.armor_bonus, Text(fr="Blindage à ajouter", en="Armor to add"), armor),
        ],
        exhibits=[threshold_scale(vehicle, damage), *_fates(destiny, shot, piloting_test)] if passed else [],
        steps=list(_steps(vehicle, damage, destiny, shot, piloting_test)),
        next_steps=list(_next_steps(shot, damage, piloting_test)),
        effects=[_effect(shot, damage, piloting_test)] if damage else [],
    )


def _verdict(shot: Shot, piloting_test: str) -> Text:
    if not shot.hits_vehicle:
        return Text(
            fr="L'occupant le plus proche du tireur subit {damage} {damage:point|points} de dégâts, "
            "et ajoute à son armure le Blindage du véhicule ({armor}).",
            en="The occupant nearest the shooter takes {damage} damage, "
            "and adds the vehicle's Armor ({armor}) to their own.",
        )
    if shot.state is State.INTACT:
        return Text(
            fr="Le tir n'atteint aucun seuil : il reste sans effet sur le véhicule.",
            en="The shot reaches no threshold: it has no effect on the vehicle.",
        )
    if shot.state is State.DETERIORATED:
        return Text(
            fr="Le véhicule est détérioré : il poursuit sa route, et le pilote perd {lost} {lost:dé|dés} en tout.",
            en="The vehicle is deteriorated: it keeps going, and the pilot is down {lost} {lost:die|dice} in all.",
        )
    if shot.state is State.EXPLODED:
        return Text(
            fr="Le véhicule explose : tous ses occupants meurent, sauf ceux que le Destin sauve.",
            en="The vehicle explodes: all aboard die, except those whom Destiny saves.",
        )
    return {
        "pending": Text(
            fr="Le véhicule est endommagé : le pilote fait un test de pilotage (SR {damage}, {dice}).",
            en="The vehicle is damaged: the pilot makes a piloting test (TN {damage}, {dice}).",
        ),
        "passed": Text(
            fr="Dérapage contrôlé ou atterrissage forcé : tous les occupants sont Sonnés, mais vivants.",
            en="A controlled skid or a forced landing: all aboard are Dazed, but alive.",
        ),
        "failed": Text(
            fr="Le pilote perd le contrôle, et les dégâts subis à bord sont de {harm}.",
            en="The pilot loses control, and those aboard take {harm} damage.",
        ),
    }[piloting_test]


def _fates(destinies: tuple[int, ...], shot: Shot, test: str) -> Iterator[Comparison]:
    if shot.occupant_damage and test != "pending":
        fates = [HARM.format(n=n) if test == "failed" else DAZED for n in shot.occupant_damage]
        rows = [(seat, *each) for seat, each in enumerate(zip(destinies, fates, strict=True), 1)]
        title = Text(fr="Le sort de chaque occupant", en="Each occupant's fate")
        yield Comparison(title, participants.OCCUPANT_HEADINGS, rows)


def _steps(vehicle: Vehicle, damage: int, destinies: tuple[int, ...], shot: Shot, test: str) -> Iterator[Step]:
    if shot.hits_vehicle:
        passed = Text(
            fr="Le jet de Destin est réussi : c'est le véhicule qui est touché.",
            en="The Destiny roll is passed: the vehicle takes the hit.",
        )
        yield Step(passed, "destiny-roll")
        yield _threshold_step(vehicle, damage, shot.state)
    else:
        failed = Text(
            fr="Le jet de Destin est raté : l'occupant est touché, et le véhicule n'a rien.",
            en="The Destiny roll is failed: the occupant is hit, and the vehicle takes nothing.",
        )
        yield Step(failed, "destiny-roll")
    if shot.piloting_dice is None:
        saved = Text(
            fr="Le MJ décide qui le Destin sauve, et comment.",
            en="The GM decides whom Destiny saves, and how.",
        )
        yield Step(saved, "exploded", [DESTINY_RULING])
        return
    yield _piloting_step(vehicle, shot)
    if shot.occupant_damage and test != "failed":
        safe = Text(
            fr="Test de SR {damage} réussi : tout le monde est Sonné.",
            en="Test at TN {damage} passed: everyone is Dazed.",
        )
        yield Step(safe.format(damage=damage), "piloting-test")
    if shot.occupant_damage and test != "passed":
        crash = Text(
            fr="Test de SR {damage} raté : chacun subit {damage} moins son Destin ({destinies}), soit {harm}.",
            en="Test at TN {damage} failed: each takes {damage} minus their Destiny ({destinies}), so {harm}.",
        ).format(damage=damage, destinies=destinies, harm=shot.occupant_damage)
        yield Step(crash, "piloting-test", [DESTINY_RULING])


def _threshold_step(vehicle: Vehicle, damage: int, state: State) -> Step:
    if state is State.INTACT:
        text = Text(
            fr="Avec {damage} {damage:point|points} de dégâts, aucun seuil n'est atteint. Les tirs ne se cumulent pas.",
            en="With {damage} damage, no threshold is reached. Shots never add up.",
        )
        return Step(text.format(damage=damage), "thresholds")
    text = Text(
        fr="Avec {damage} {damage:point|points} de dégâts, le plus haut seuil atteint est {state} ({threshold}).",
        en="With {damage} damage, the highest threshold reached is {state} ({threshold}).",
    ).format(damage=damage, state=state, threshold=rule.thresholds(vehicle)[state])
    is_tank = vehicle == VEHICLES["tank"]
    return Step(text, "thresholds", [THRESHOLD_RULING, TANK_RULING] if is_tank else [THRESHOLD_RULING])


def _piloting_step(vehicle: Vehicle, shot: Shot) -> Step:
    dice = dice_modifier(shot.piloting_dice)
    if not shot.deteriorated:
        text = Text(fr="Le pilote applique la Maniabilité : {dice}.", en="The pilot applies Handling: {dice}.")
        return Step(text.format(dice=dice), "handling")
    text = Text(
        fr="La Maniabilité est de {handling:+}, moins {lost} pour la Détérioration : {dice}.",
        en="Handling is {handling:+}, less {lost} for the deterioration: {dice}.",
    ).format(handling=vehicle.handling, lost=DETERIORATION_DICE_LOST, dice=dice)
    return Step(text, "deteriorated", [THRESHOLD_RULING])


def _effect(shot: Shot, damage: int, test: str) -> Effect:
    if not shot.hits_vehicle:
        return Effect("vehicle", "occupant-hit", {"damage": damage, "nearest": True})
    return Effect("vehicle", "shot", {"damage": damage, "piloting_test": None if test == "pending" else test})


def _next_steps(shot: Shot, damage: int, piloting_test: str) -> Iterator[NextStep]:
    if shot.state is State.DAMAGED and piloting_test == "pending":
        labels = {
            "passed": Text(fr="Test de pilotage réussi", en="Piloting test passed"),
            "failed": Text(fr="Test de pilotage raté", en="Piloting test failed"),
        }
        for outcome, label in labels.items():
            same_shot = {"damage": damage, "destiny_roll": "passed", "piloting_test": outcome}
            yield NextStep(label, "damage-threshold", same_shot, instead=True)
    elif shot.state is not State.EXPLODED:
        yield NextStep(Text(fr="Tir suivant", en="Next shot"), "damage-threshold", {"damage": 0})
