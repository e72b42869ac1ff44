"""The `scene` of the first release's links, such as "skill:5,rigger:6M". It becomes the stand-ins of a run."""

from typing import Any

from rules_core import HouseRules, InputError, Language, Text
from rules_core.rigger.codes import parse_damage
from rules_core.rigger.resistance import Cause
from rules_core.rigger.tracking import Hit, Person, RiggedVehicle
from site_calculators import Field
from site_calculators.rigger import inputs
from site_calculators.rigger.participants import PERSON, RIGGED_VEHICLE, THE_PERSON, THE_VEHICLE
from site_calculators.screen import Opening, StandIn

_FACTS = {field.name: field for field in (*PERSON.facts, *RIGGED_VEHICLE.facts, inputs.CAUSE)}
_FIELDS = _FACTS | {
    "hit": inputs.damage_field(None),
    "other_hit": inputs.damage_field(None),
    "other_speed": _FACTS["speed"],
    "attack_successes": _FACTS["skill"],
    "passenger_body": _FACTS["body"],
    "vehicle_boxes": _FACTS["boxes"],
    "crash_test": _FACTS["rigged"],
}
_RATINGS = ("speed", "terrain", "body", "handling", "autonav", "skill", "control_pool", "reaction", "willpower")


class SceneField(Field):
    kind = "scene"

    def parse(self, typed: str, lang: Language, house: HouseRules) -> Any:
        known: dict[str, Any] = {}
        for name, _, value in (entry.strip().partition(":") for entry in typed.split(",")):
            if name in ("rigger", "passengers"):
                known[name] = tuple(map(parse_damage, value.split("/")))
            elif name in _FIELDS:
                known[name] = _FIELDS[name].parse(value, lang, house)
            else:
                raise InputError(Text(fr="Ce texte est illisible.", en="This text cannot be read."))
        return Opening(typed, _stand_ins(known))

    def accepts(self, house: HouseRules) -> Text:
        return Text(fr="le texte écrit par un lien, ou rien", en="the text that a link wrote, or nothing")


def _stand_ins(known: dict[str, Any]) -> list[StandIn]:
    cause = known.get("cause")
    vehicle = RiggedVehicle(
        **{name: known[name] for name in _RATINGS if name in known},
        boxes=known.get("vehicle_boxes", 0),
        driver_boxes=known.get("driver_boxes", 0),
        hits=(Hit(known["hit"], cause or Cause.ATTACK),) if "hit" in known else (),
        failed_dodge=known.get("attack_successes"),
        rigger_hits=known.get("rigger", ()),
        crash_test_due=known.get("crash_test", False),
        crashing=cause is Cause.CRASH and "hit" not in known,
    )
    hits = tuple(Hit(damage, cause) for damage in known.get("passengers", ()))
    passenger = Person(known.get("passenger_body"), known.get("impact_armor"), hits=hits)
    found = [
        StandIn(RIGGED_VEHICLE, THE_VEHICLE, vehicle),
        StandIn(PERSON, THE_PERSON, passenger, is_aboard=True),
    ]
    if "other_hit" in known:
        other = RiggedVehicle(speed=known.get("other_speed"), hits=(Hit(known["other_hit"], Cause.RAM),))
        found.append(StandIn(RIGGED_VEHICLE, Text(fr="Autre véhicule", en="Other vehicle"), other))
    return found


SCENE = SceneField("scene", Text(fr="Étapes précédentes", en="Earlier steps"), None, carried=True)
