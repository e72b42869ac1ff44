"""A vehicle and its occupants in a fight."""

from collections.abc import Iterator

from rules_core import COMMA, SPACE, InputError, Text
from rules_core.vehicles import tracking
from rules_core.vehicles.damage import State, crash_damage, state_after
from rules_core.vehicles.statistics import DICE, VEHICLES
from rules_core.vehicles.tracking import Occupant, PilotingTest, VehicleInPlay
from site_calculators import Choice, Comparison, Figure, Integer, IntegerList, RowChoice, YesNo
from site_calculators.screen import Action, Outcome, Status, Tracker
from site_calculators.vehicles.stat_blocks import TONES

# Translators: "passed" and "failed" are said of a roll or a test.
OUTCOMES = {"passed": Text(fr="réussi", en="passed"), "failed": Text(fr="raté", en="failed")}
PILOTING_TEST = Text(fr="Test de pilotage", en="Piloting test")
PILOTING = Text(fr="Pilotage", en="Piloting")
DAZED = Text(fr="Sonné", en="Dazed")
HARM = Text(fr="{n} {n:point|points} de dégâts", en="{n} damage")
OCCUPANT_HEADINGS = [Text.of("Occupant"), Text(fr="Destin", en="Destiny"), Text(fr="État", en="State")]

# Translators: ends a short account of a participant's state, such as "Deteriorated".
_WITH_FULL_STOP = Text.of("{state}.")
_TITLE = Text(fr="Véhicule", en="Vehicle")
_DESTINIES = Text(fr="Destin de chaque occupant", en="Each occupant's Destiny")
ROW = RowChoice("vehicle", _TITLE, "sports-car", tables=[VEHICLES])
DESTINY = IntegerList("destiny", _DESTINIES, (1, 3, 5), maximum=10_000, term="destiny")
DETERIORATED = YesNo(
    "deteriorated",
    Text(fr="Déjà détérioré", en="Already deteriorated"),
    False,
    term="deteriorated",
)

_DAMAGE = Integer("damage", Text(fr="Dégâts du tir", en="Shot's damage"), None, maximum=10_000)
_SEAT = Integer("seat", Text(fr="Occupant n°", en="Occupant no."), 1, minimum=1, maximum=50)
_NEAREST = YesNo("nearest", Text(fr="Le plus proche", en="The nearest"), False, carried=True)
_TEST = Choice("piloting_test", PILOTING_TEST, None, among=OUTCOMES, carried=True)
_STATES = {
    State.INTACT: Text.of("Intact"),
    State.DETERIORATED: Text(fr="Détérioré", en="Deteriorated"),
    State.DAMAGED: Text(fr="Endommagé", en="Damaged"),
    State.EXPLODED: Text(fr="Détruit par l'explosion", en="Exploded"),
}


def is_running(state: VehicleInPlay) -> bool:
    return not state.exploded


def dice_modifier(dice: int | None) -> Text | None:
    if dice is None:
        return None
    return DICE.show(dice) if dice else Text(fr="aucun modificateur", en="no modifier")


def _status(state: VehicleInPlay) -> Status:
    vehicle = state.vehicle
    occupants = [(seat, each.destiny, _condition(each)) for seat, each in enumerate(state.occupants, 1)]
    return Status(
        vehicle.name,
        SPACE.join(_WITH_FULL_STOP.format(state=each) for each in [_STATES[state.worst], *_owed(state)]),
        TONES[state.worst],
        figures=[
            Figure("state", state.worst),
            Figure("piloting_dice", state.piloting_dice, PILOTING, dice_modifier(state.piloting_dice)),
            Figure("armor", vehicle.armor, Text(fr="Blindage", en="Armor"), VEHICLES.show(vehicle, "armor")),
        ],
        exhibits=[Comparison(Text(fr="À bord", en="Aboard"), OCCUPANT_HEADINGS, occupants)],
        brief=_STATES[state.worst],
        speed=None if state.exploded else VEHICLES.show(vehicle, "speed"),
    )


def _owed(state: VehicleInPlay) -> Iterator[Text]:
    for test in state.tests:
        due = Text(fr="Test de pilotage à faire : SR {tn}, {dice}", en="Piloting test due: TN {tn}, {dice}")
        yield due.format(tn=test.target_number, dice=dice_modifier(test.dice))
    for damage in state.stray_shots:
        stray = Text(fr="Tir de {n} à attribuer à un occupant", en="Shot of {n} to assign to an occupant")
        yield stray.format(n=damage)


def _condition(occupant: Occupant) -> Text:
    if occupant.dead:
        return Text(fr="Mort", en="Dead")
    shot = Text(fr="tir de {n} avant armure", en="shot for {n} before armor")
    parts = [DAZED] if occupant.dazed else []
    parts += [shot.format(n=n) for n in occupant.shots] + [HARM.format(n=n) for n in occupant.crashes if n]
    return COMMA.join(parts).capitalized() if parts else Text(fr="Indemne", en="Unhurt")


def _shot(state: VehicleInPlay, damage: int, piloting_test: str | None) -> Outcome:
    reached, after = state_after(state.vehicle, damage), tracking.shoot_vehicle(state, damage)
    effect = Text(fr="sans effet", en="no effect") if reached is State.INTACT else reached.text
    line = Text(fr="Tir de {damage} sur le véhicule : {effect}.", en="Shot of {damage} at the vehicle: {effect}.")
    log = line.format(damage=damage, effect=effect)
    if piloting_test is None or reached is not State.DAMAGED:
        return Outcome(after, log)
    settled = _settle(after, after.tests[-1], passed=piloting_test == "passed")
    return Outcome(settled.state, SPACE.join([log, settled.log]))


def _settle(state: VehicleInPlay, test: PilotingTest, *, passed: bool) -> Outcome:
    skid = Text(fr="Test de SR {tn} réussi : tous sont Sonnés.", en="Test at TN {tn} passed: all are Dazed.")
    crash = Text(
        fr="Test de SR {tn} raté : dégâts de {n} à bord.",
        en="Test at TN {tn} failed: {n} damage aboard.",
    )
    log = (skid if passed else crash).format(
        tn=test.target_number,
        n=crash_damage(test.target_number, state.destiny),
    )
    return Outcome(tracking.settle_test(state, test, passed=passed), log)


def _test_action(id: str, label: Text, *, passed: bool) -> Action:
    def settle(state: VehicleInPlay) -> Outcome:
        return _settle(state, state.tests[0], passed=passed)

    return Action(id, label, settle, when=lambda state: bool(state.tests))


def _checked_seat(state: VehicleInPlay, seat: int) -> int:
    if seat > len(state.occupants):
        few = Text(fr="Il n'y a que {n} {n:occupant|occupants}.", en="There {n:is|are} only {n} aboard.")
        raise InputError(few.format(n=len(state.occupants)), field="seat")
    return seat


def _occupant_hit(state: VehicleInPlay, damage: int, seat: int, nearest: bool) -> Outcome:
    after = tracking.shoot_occupant(state, damage, None if nearest else _checked_seat(state, seat))
    if nearest:
        log = Text(
            fr="Tir de {damage} sur l'occupant le plus proche.",
            en="Shot of {damage} at the nearest occupant.",
        )
    else:
        log = Text(fr="Tir de {damage} sur l'occupant n° {seat}.", en="Shot of {damage} at occupant {seat}.")
    return Outcome(after, log.format(damage=damage, seat=seat))


def _assign(state: VehicleInPlay, seat: int) -> Outcome:
    log = Text(fr="L'occupant n° {seat} a reçu le tir de {n}.", en="Occupant {seat} took the shot of {n}.")
    return Outcome(
        tracking.assign_shot(state, _checked_seat(state, seat)),
        log.format(seat=seat, n=state.stray_shots[0]),
    )


def _save(state: VehicleInPlay, seat: int) -> Outcome:
    log = Text(fr="Le Destin sauve l'occupant n° {seat}.", en="Destiny saves occupant {seat}.")
    return Outcome(tracking.save_occupant(state, _checked_seat(state, seat)), log.format(seat=seat))


def _end_daze(state: VehicleInPlay) -> Outcome:
    return Outcome(
        tracking.end_daze(state),
        Text(fr="Plus personne n'est Sonné.", en="No one is Dazed any more."),
    )


VEHICLE = Tracker(
    "vehicle",
    _TITLE,
    fields=[ROW, DESTINY, DETERIORATED],
    start=tracking.enter_play,
    status=_status,
    actions=(
        _test_action("test-passed", Text(fr="Test réussi", en="Test passed"), passed=True),
        _test_action("test-failed", Text(fr="Test raté", en="Test failed"), passed=False),
        Action(
            "assign",
            Text(fr="Qui est touché", en="Who is hit"),
            _assign,
            [_SEAT],
            when=lambda state: bool(state.stray_shots),
        ),
        Action("shot", Text(fr="Véhicule touché", en="Vehicle hit"), _shot, [_DAMAGE, _TEST], when=is_running),
        Action(
            "occupant-hit",
            Text(fr="Occupant touché", en="Occupant hit"),
            _occupant_hit,
            [_DAMAGE, _SEAT, _NEAREST],
            when=is_running,
        ),
        Action(
            "end-daze",
            Text(fr="Ne sont plus Sonnés", en="No longer Dazed"),
            _end_daze,
            when=lambda state: state.any_dazed,
        ),
        Action(
            "save",
            Text(fr="Sauvé par le Destin", en="Saved by Destiny"),
            _save,
            [_SEAT],
            when=lambda state: state.any_dead,
        ),
    ),
    facts=[ROW, DESTINY, DETERIORATED],
    learn=tracking.with_fact,
    owed=_owed,
)
