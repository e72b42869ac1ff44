"""Striking an object: the odds, the other ways through, and a real hit."""

from collections.abc import Iterator

from rules_core import SPACE, Dice, Text, as_text
from rules_core.structures import breaking, checks, materials, sizes, smashing, tracking, ways
from rules_core.structures import damage as harm
from rules_core.structures.tracking import Obstacle
from rules_core.structures.walls import Wall
from rules_core.structures.ways import Way
from site_calculators import (
    Answer,
    Bar,
    Bars,
    Columns,
    Effect,
    Figure,
    Integer,
    NextStep,
    RolledDice,
    Scale,
    Step,
    ThrownDice,
    Tone,
    Values,
    Zone,
    calculator,
)
from site_calculators.structures import inputs, wording
from site_calculators.structures.participants import (
    CHARACTER,
    CHARACTER_ROLE,
    CONDITION_TONES,
    OBJECT,
    OBJECT_FACTS,
    TARGET_ROLE,
)

# A mean has one decimal below the first of these, and is written "over …" above the second, to fit a phone.
_LONGEST_EXACT_MEAN = 100
_LONGEST_MEAN = 100_000


def _has_wall_to_compare(values: Values) -> bool:
    return values["wall"] is not None and tracking.bars_the_way(values["target"])


@calculator(
    "smash-object",
    title=Text(fr="Frapper un objet", en="Smash an object"),
    rule="hardness",
    synonyms=("taper", "hit", "strike", "détruire", "destroy", "casser", "break", "tir", "shoot"),
    runs=(harm.hardness_left, harm.damage_dealt, harm.broken_at, harm.condition, *smashing.ODDS_RULES, ways),
    fields=(
        inputs.target_field("door-steel", struck=True),
        inputs.HARDNESS.but(when=inputs.is_custom),
        inputs.HIT_POINTS.but(when=inputs.is_custom),
        inputs.DAMAGE,
        Integer("hits", Text(fr="Coups ou rounds", en="Hits or rounds"), 10, maximum=inputs.MOST_ROUNDS),
        inputs.PENETRATION,
        inputs.LOST_HP,
        *inputs.VULNERABILITIES,
        RolledDice(
            "roll",
            Text(fr="Résultat des dés", en="What the dice show"),
            when=lambda values: bool(values["damage"].faces),
        ),
        inputs.WALL.but(when=lambda values: tracking.bars_the_way(values["target"])),
        inputs.WALL_VULNERABLE.but(
            when=lambda values: _has_wall_to_compare(values) and (values["double_damage"] or values["ignore_hardness"])
        ),
        inputs.DOOR_STATE.but(when=lambda values: _has_wall_to_compare(values) and inputs.is_door(values)),
        inputs.BASE_DC.but(when=lambda values: _has_wall_to_compare(values) and inputs.is_custom(values)),
        inputs.STRENGTH.but(when=_has_wall_to_compare),
        inputs.SIZE.but(when=_has_wall_to_compare),
    ),
    from_rows={sizes.SIZES: lambda size: None, materials.MATERIALS: lambda material: None},
    roles={
        "character": CHARACTER.role(CHARACTER_ROLE, "damage", "penetration", "strength", "size"),
        "object": OBJECT.role(TARGET_ROLE, *OBJECT_FACTS, fits=lambda thing: thing.can_be_struck),
    },
    computed={"obstacle": tracking.obstacle_from, "blow": smashing.Blow, "compared": ways.ways_past},
)
def smash_object(
    obstacle: Obstacle,
    blow: smashing.Blow,
    compared: ways.Ways | None,
    hits: int,
    roll: tuple[int, ...] | None,
    wall: Wall | None,
    wall_vulnerable: bool,
) -> Answer:
    damage = blow.damage
    # Fixed damage needs no roll: its hit can be landed at once.
    rolled = damage.read(roll or (), field="roll") if roll or not damage.faces else None
    answer = _odds(obstacle, blow, hits)
    if not obstacle.wear.hp_left:
        return answer
    if compared:
        answer = _with_ways(answer, obstacle, compared)

    # Against the clock, a hit uses up its round.
    hits_left = breaking.rounds_left(hits) if compared else hits
    comparison = {"wall": wall, "wall_vulnerable": wall_vulnerable or None}
    now, rounds, next_steps = obstacle.wear, hits, []
    if rolled:
        hit = smashing.land(blow, rolled, obstacle.hardness, obstacle.hit_points, obstacle.wear.lost_hp)
        struck = Effect("object", "roll", {"dice": damage, "faces": roll, "penetration": blow.penetration})
        answer = answer._replace(effects=[struck])
        label = Text(fr="Porter ce coup (il restera {n} PV)", en="Land this hit (leaves {n} HP)")
        if roll:
            answer = _with_hit(answer, obstacle, damage, hit)
            now, rounds = hit.after, hits_left
            label = Text(fr="Coup suivant (il reste {n} PV)", en="Next hit ({n} HP left)")
        if now.hp_left and (roll or hit.dealt):
            handed_on = {"hits": hits_left, **comparison}
            next_steps.append(NextStep(label.format(n=hit.after.hp_left), "smash-object", handed_on))
    if now.hp_left and (obstacle.base_dc is not None or isinstance(obstacle.target, str)):
        label = _force_label(obstacle.base_dc, broken=now.is_broken)
        next_steps.append(NextStep(label, "breaking-dc", {"rounds": rounds, **comparison}, instead=not roll))
    if now.hp_left and compared:
        next_steps += [step._replace(instead=not roll) for step in _wall_steps(compared, rounds)]
    rolls = {"roll": lambda roller: {"roll": damage.roll(roller)}} if damage.faces else {}
    return answer._replace(next_steps=next_steps, rolls=rolls)


def _force_label(base_dc: int | None, *, broken: bool) -> Text:
    if base_dc is None and broken:
        return Text(fr="Forcer l'objet Cassé (DD à fixer)", en="Force the broken object (DC to be set)")
    if base_dc is None:
        return Text(fr="Forcer plutôt (DD à fixer)", en="Force it instead (DC to be set)")
    label = Text(fr="Forcer plutôt (DD {dc})", en="Force it instead (DC {dc})")
    if broken:
        label = Text(fr="Forcer l'objet Cassé (DD {dc})", en="Force the broken object (DC {dc})")
    return label.format(dc=breaking.break_dc(base_dc, broken=broken))


def _wall_steps(compared: ways.Ways, rounds: int) -> Iterator[NextStep]:
    """The wall is another object, so the door keeps its damage."""
    wall, blow, cast = compared.wall, compared.wall_blow, {"object": None}
    vulnerable = {"double_damage": blow.double_damage, "ignore_hardness": blow.ignore_hardness}
    label = Text(fr="Frapper le mur", en="Smash the wall")
    yield NextStep(label, "smash-object", {"target": wall, "hits": rounds, **vulnerable}, cast)
    if compared.wall_check.needed_roll:
        label = Text(fr="Forcer le mur (DD {dc})", en="Force the wall (DC {dc})").format(dc=compared.wall_check.dc)
        yield NextStep(label, "breaking-dc", {"target": wall, "rounds": rounds}, cast)


def _odds(obstacle: Obstacle, blow: smashing.Blow, hits: int) -> Answer:
    hardness, hit_points = obstacle.hardness, obstacle.hit_points
    name = wording.target_name(obstacle.target)
    odds = smashing.smash(blow, hardness, obstacle.wear.hp_left, hits)
    mean, count = _mean(odds.mean_hits)
    verdict, tone = _verdict(odds)
    within = Text(fr="Détruit en {n} {n:coup|coups}", en="Down in {n} {n:hit|hits}").format(n=hits)
    chart = Columns(
        Text(
            fr="Chances que l'objet soit détruit, coup après coup",
            en="Chance that it is destroyed by each hit",
        ),
        Text(fr="Coups", en="Hits"),
        [Bar(as_text(number), chance) for number, chance in enumerate(odds.p_destroyed) if number],
    )
    return Answer(
        verdict.format(name=name, mean=mean, n=count, hits=hits, p=odds.p_destroyed[hits]),
        figures=[
            *wording.hardness_and_hp_figures(hardness, hit_points),
            Figure("broken_at", harm.broken_at(hit_points)),
            Figure(
                "mean_hits",
                odds.mean_hits,
                Text(fr="Coups en moyenne", en="Hits on average"),
                mean.capitalized(),
            ),
            Figure("p_within", odds.p_destroyed[hits], within),
        ],
        steps=[
            _object_step(obstacle),
            *(_blow_steps(blow, hardness, odds) if obstacle.wear.hp_left else ()),
        ],
        tone=tone,
        exhibits=[chart] if odds.mean_hits and odds.p_destroyed[hits] else [],
    )


def _mean(mean_hits: float | None) -> tuple[Text, float]:
    """The mean in words, and the number that the next word agrees with."""
    if mean_hits is None:
        return Text(fr="jamais", en="never"), 0
    if mean_hits > _LONGEST_MEAN:
        return Text(fr="plus de {n}", en="over {n}").format(n=_LONGEST_MEAN), _LONGEST_MEAN
    rounded = round(mean_hits, 1 if mean_hits < _LONGEST_EXACT_MEAN else 0)
    return as_text(rounded), rounded


def _verdict(odds: smashing.Smashing) -> tuple[Text, Tone]:
    if odds.mean_hits is None:
        return Text(
            fr="{name} : cette attaque n'en viendra jamais à bout, car aucun jet de dégâts ne lui retire de PV.",
            en="{name}: this attack will never destroy it, as no damage roll takes off any HP.",
        ), "bad"
    if not odds.mean_hits:
        return Text(fr="{name} : l'objet est déjà détruit.", en="{name}: it is already destroyed."), "good"
    if odds.is_certain:
        return Text(
            fr="{name} : il faut exactement {mean} {n:coup|coups} pour en venir à bout.",
            en="{name}: it takes exactly {mean} {n:hit|hits} to destroy it.",
        ), "neutral"
    return Text(
        fr="{name} : il faut en moyenne {mean} {n:coup|coups} pour en venir à bout, avec {p:%} de chances d'y "
        "arriver en {hits} {hits:coup|coups}.",
        en="{name}: it takes {mean} {n:hit|hits} on average to destroy it, and the chance within {hits} "
        "{hits:hit|hits} is {p:%}.",
    ), "neutral"


def _object_step(obstacle: Obstacle) -> Step:
    target, before = obstacle.target, obstacle.wear
    text = Text(
        fr="L'objet a {hp} PV et une solidité de {hardness}. Il est Cassé dès {broken} PV {broken:perdu|perdus}.",
        en="The object has {hp} HP and hardness {hardness}. It is broken once it has lost {broken} HP.",
    ).format(hardness=obstacle.hardness, hp=obstacle.hit_points, broken=harm.broken_at(obstacle.hit_points))
    if before.lost_hp:
        worn = Text(
            fr="Il en a déjà perdu {lost} et en garde {left} : il est {state}.",
            en="It has lost {lost} so far and has {left} left: it is {state}.",
        ).format(lost=before.lost_hp, left=before.hp_left, state=before.condition)
        text = SPACE.join([text, worn])
    return Step(text, "hit-points") if isinstance(target, str) else wording.listed_step(text, target)


def _blow_steps(blow: smashing.Blow, hardness: int, odds: smashing.Smashing) -> Iterator[Step]:
    left = harm.hardness_left(hardness, blow.penetration)
    if blow.double_damage:
        doubled = Text(
            fr="L'objet est vulnérable : les dégâts sont d'abord multipliés par {n}.",
            en="The object is vulnerable: the damage is first multiplied by {n}.",
        )
        yield Step(doubled.format(n=harm.VULNERABLE_MULTIPLIER), "vulnerabilities", [harm.DOUBLING_RULING])
    if blow.ignore_hardness:
        yield Step(Text(fr="L'attaque ignore la solidité.", en="The attack ignores hardness."), "vulnerabilities")
    elif blow.penetration:
        pierced = Text(
            fr="L'arme est pénétrante, de niveau {level} : la solidité passe de {hardness} à {left}.",
            en="The weapon is penetrating, at level {level}: hardness falls from {hardness} to {left}.",
        ).format(level=blow.penetration, hardness=hardness, left=left)
        yield Step(pierced, "penetration", [harm.PENETRATION_SUPPLEMENT])
    if blow.damage.is_endless:
        loss = Text(
            fr="Avec {dice} de dégâts, chaque coup retire {low} PV ou plus.",
            en="At {dice} damage, each hit takes off {low} HP or more.",
        )
    elif not odds.most_dealt:
        loss = Text(
            fr="Avec {dice} de dégâts, aucun coup ne retire de PV.",
            en="At {dice} damage, no hit takes off any HP.",
        )
    elif odds.least_dealt == odds.most_dealt:
        loss = Text(
            fr="Avec {dice} de dégâts, chaque coup retire {high} PV.",
            en="At {dice} damage, each hit takes off {high} HP.",
        )
    else:
        loss = Text(
            fr="Avec {dice} de dégâts, chaque coup retire de {low} à {high} PV.",
            en="At {dice} damage, each hit takes off {low} to {high} HP.",
        )
    sentences = [loss.format(dice=blow.damage, low=odds.least_dealt, high=odds.most_dealt)]
    if left and not blow.ignore_hardness:
        stopped = Text(fr="La solidité retranche {left} à chaque jet.", en="Hardness stops {left} of each roll.")
        sentences.insert(0, stopped.format(left=left))
    if 0 < odds.p_harm < 1:
        harms = Text(fr="Il entame l'objet dans {p:%} des cas.", en="It does some harm {p:%} of the time.")
        sentences.append(harms.format(p=odds.p_harm))
    yield Step(SPACE.join(sentences), "hardness")
    if odds.mean_hits:
        landed = Text(
            fr="Le calcul ne compte que les coups qui touchent. Au corps à corps, viser en assure un par round.",
            en="Only hits that land are counted. In melee, aiming makes sure of one each round.",
        )
        yield Step(landed, "aiming", [breaking.ROUNDS_RULING])


def _with_hit(answer: Answer, obstacle: Obstacle, dice: Dice, hit: smashing.Hit) -> Answer:
    tone: Tone
    if not hit.after.hp_left:
        tone, verdict = "good", _DESTROYS
    else:
        tone, verdict = ("neutral", _HARMS) if hit.dealt else ("bad", _DOES_NOTHING)
    working = Text(
        fr="Ce jet de dégâts totalise {total}, ce qui retire {dealt} PV. L'objet en a perdu {lost} en tout.",
        en="This damage roll totals {total}, which takes off {dealt} HP. The object has lost {lost} in all.",
    ).format(total=hit.total, dealt=hit.dealt, lost=hit.after.lost_hp)
    starts = harm.thresholds(obstacle.hit_points)
    zones = [Zone(state.text, start, CONDITION_TONES[state]) for state, start in starts.items()]
    scale = Scale(Text(fr="PV perdus après ce coup", en="HP lost after this hit"), zones, hit.after.lost_hp)
    label = Text(fr="Dégâts ({dice}) : {total}", en="Damage ({dice}): {total}").format(dice=dice, total=hit.total)
    thrown = [ThrownDice(label, [(face, None) for face in hit.faces])] if hit.faces else []
    return answer._replace(
        verdict=verdict.format(name=wording.target_name(obstacle.target), dealt=hit.dealt, **vars(hit.after)),
        tone=tone,
        figures=[
            *answer.figures,
            Figure("dealt", hit.dealt),
            Figure("hp_left", hit.after.hp_left, Text(fr="PV restants", en="HP left")),
            Figure("condition", hit.after.condition),
        ],
        steps=[*answer.steps, Step(working, "hit-points")],
        exhibits=[*thrown, scale, *answer.exhibits],
    )


_DESTROYS = Text(
    fr="{name} : le coup inflige {dealt} {dealt:point|points} de dégâts, et l'objet est détruit.",
    en="{name}: the hit deals {dealt} damage, and destroys it.",
)
_HARMS = Text(
    fr="{name} : le coup retire {dealt} PV et en laisse {hp_left} à l'objet, qui est {condition}.",
    en="{name}: the hit takes off {dealt} HP, and leaves it {condition} with {hp_left} HP.",
)
_DOES_NOTHING = Text(
    fr="{name} : le coup reste sans effet, l'objet garde {hp_left} PV.",
    en="{name}: the hit does nothing, and it still has {hp_left} HP.",
)


def _with_ways(answer: Answer, obstacle: Obstacle, compared: ways.Ways) -> Answer:
    target, wall = obstacle.target, compared.wall
    chances, best = compared.chances, compared.best
    name = wording.target_name(target)
    is_door = not isinstance(target, str)
    forced = Text(fr="{name}, par la force (DD {dc})", en="{name}, forced (DC {dc})")
    smashed = Text(fr="{name}, par les coups ({hp} PV)", en="{name}, smashed ({hp} HP)")
    labels = {
        Way.FORCE: forced.format(name=name, dc=compared.door_check.dc if compared.door_check else ""),
        Way.SMASH: smashed.format(name=name, hp=obstacle.wear.hp_left),
        Way.FORCE_WALL: forced.format(name=wording.target_name(wall), dc=compared.wall_check.dc),
        Way.SMASH_WALL: smashed.format(name=wording.target_name(wall), hp=wall.hit_points),
    }
    title = Text(
        fr="Chances de passer en {n} {n:round|rounds}",
        en="Chance of getting through in {n} {n:round|rounds}",
    )
    bars = [
        Bar(labels[way], p, tone="good" if way in best else "neutral", current=way in best)
        for way, p in chances.items()
    ]
    advice = [(_WAYS_PAST_A_DOOR if is_door else _WAYS_PAST_AN_OBJECT)[way] for way in best]
    # Beside a wall's figures, each tile says whose it is.
    whose = Text(fr="{name} : {label:lower}", en="{name}: {label:lower}")
    tiles = [tile._replace(label=tile.label and whose.format(name=name, label=tile.label)) for tile in answer.figures]
    return answer._replace(
        verdict=(_BEST_WAY if best else _NO_WAY).format(n=compared.rounds, advice=advice, p=compared.best_chance),
        tone="neutral" if best else "bad",
        figures=[
            *tiles,
            Figure("p_force", chances.get(Way.FORCE)),
            Figure("p_wall_force", chances[Way.FORCE_WALL]),
            Figure("p_wall_smash", chances[Way.SMASH_WALL]),
        ],
        steps=[*answer.steps, *_ways_steps(compared, is_door=is_door)],
        exhibits=[Bars(title.format(n=compared.rounds), bars), *answer.exhibits],
    )


_WAYS_PAST_A_DOOR = {
    # Translators: an item of the list in "the best way is {advice:or}".
    Way.FORCE: Text(fr="de forcer la porte", en="to force the door"),
    # Translators: an item of the list in "the best way is {advice:or}".
    Way.SMASH: Text(fr="de frapper la porte", en="to smash the door"),
    # Translators: an item of the list in "the best way is {advice:or}".
    Way.FORCE_WALL: Text(fr="de forcer le mur", en="to force the wall"),
    # Translators: an item of the list in "the best way is {advice:or}".
    Way.SMASH_WALL: Text(fr="de frapper le mur", en="to smash the wall"),
}
_WAYS_PAST_AN_OBJECT = _WAYS_PAST_A_DOOR | {
    # Translators: an item of the list in "the best way is {advice:or}".
    Way.FORCE: Text(fr="de forcer l'objet", en="to force the object"),
    # Translators: an item of the list in "the best way is {advice:or}".
    Way.SMASH: Text(fr="de frapper l'objet", en="to smash the object"),
}
_BEST_WAY = Text(
    fr="Pour passer en {n} {n:round|rounds}, le mieux est {advice:or} : {p:%} de chances.",
    en="To get through in {n} {n:round|rounds}, the best way is {advice:or}, with a chance of {p:%}.",
)
_NO_WAY = Text(
    fr="En {n} {n:round|rounds}, rien ne permet de passer : ni la force, ni les coups, ni le mur.",
    en="In {n} {n:round|rounds} there is no way through: not by force, by blows or by the wall.",
)


def _forcing_odds(*, is_door: bool, has_dc: bool) -> Text:
    if is_door and has_dc:
        return Text(
            fr="Avec {bonus:+}, un essai a {wall:%} de chances de forcer le mur, et {p:%} de chances de forcer la "
            "porte.",
            en="With {bonus:+}, each try has a chance of {wall:%} to force the wall, and of {p:%} to force the door.",
        )
    if has_dc:
        return Text(
            fr="Avec {bonus:+}, un essai a {wall:%} de chances de forcer le mur, et {p:%} de chances de forcer "
            "l'objet.",
            en="With {bonus:+}, each try has a chance of {wall:%} to force the wall, and of {p:%} to force the object.",
        )
    if is_door:
        return Text(
            fr="Avec {bonus:+}, chaque essai a {wall:%} de chances de forcer le mur. Il manque un DD pour forcer la "
            "porte.",
            en="With {bonus:+}, each try has a chance of {wall:%} to force the wall. Forcing the door needs a DC.",
        )
    return Text(
        fr="Avec {bonus:+}, chaque essai a {wall:%} de chances de forcer le mur. Il manque un DD pour forcer l'objet.",
        en="With {bonus:+}, each try has a chance of {wall:%} to force the wall. Forcing the object needs a DC.",
    )


def _ways_steps(compared: ways.Ways, *, is_door: bool) -> Iterator[Step]:
    door, wall, most = compared.door_check, compared.wall, compared.most_dealt_to_wall
    forcing = _forcing_odds(is_door=is_door, has_dc=door is not None).format(
        bonus=compared.wall_check.bonus, wall=compared.wall_check.p_success, p=door and door.p_success
    )
    yield Step(forcing, "against-the-clock", [breaking.ROUNDS_RULING, checks.CHECK_SUPPLEMENT])
    section = Text(
        fr="Une section de ce mur a {hp} PV et une solidité de {hardness}.",
        en="A section of this wall has {hp} HP and hardness {hardness}.",
    ).format(hardness=wall.hardness, hp=wall.hit_points)
    if compared.wall_blow.damage.is_endless:
        one_hit = Text(
            fr="Avec des dés qui explosent, un coup peut l'entamer.", en="With dice that explode, a hit may harm it."
        )
    elif most:
        one_hit = Text(fr="Un coup lui retire au plus {most} PV.", en="A hit takes off at most {most} HP.").format(
            most=most
        )
    else:
        one_hit = Text(fr="Aucun coup ne l'entame.", en="No hit can harm it.")
    yield wording.listed_step(SPACE.join([section, one_hit]), wall)
