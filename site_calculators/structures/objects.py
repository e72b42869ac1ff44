"""The statistics of a piece of equipment, from its level and its size."""

from rules_core import Text, as_text
from rules_core.structures import objects
from rules_core.structures.sizes import SIZES, Size
from site_calculators import Answer, Figure, Integer, RowChoice, Step, YesNo, calculator
from site_calculators.structures.inputs import HARDNESS, HIT_POINTS, modifier_field
from site_calculators.structures.wording import hardness_and_hp_figures, smashing_step


@calculator(
    "object-stats",
    title=Text(fr="Profil d'un objet", en="Object's statistics"),
    rule="equipment",
    synonyms=("stats", "item", "équipement", "gear"),
    runs=(objects.equipment, objects.armor_class, objects.save_bonus),
    fields=(
        Integer("level", Text(fr="Niveau", en="Item level"), 5, maximum=objects.HIGHEST_LEVEL, term="item-level"),
        RowChoice("size", Text(fr="Taille de l'objet", en="Object's size"), "medium", tables=[SIZES]),
        YesNo("sturdy", Text(fr="Robuste (arme, armure)", en="Sturdy (weapon, armor)"), False, term="sturdy"),
        modifier_field("holder_bonus", Text(fr="Sauvegarde du porteur", en="Holder's save bonus"), None).but(
            hint=Text(
                fr="Facultatif : si l'objet est tenu ou porté.",
                en="Optional: if the object is held or worn.",
            )
        ),
    ),
)
def object_stats(level: int, size: Size, sturdy: bool, holder_bonus: int | None) -> Answer:
    item, ac = objects.equipment(level, sturdy=sturdy), objects.armor_class(size)
    save = objects.save_bonus(level, holder_bonus)
    shown_save = Text(fr="Aucune", en="None") if save is None else as_text(save, "+")
    ac_step = Text(
        fr="CA de base {base}, taille {size} {modifier:+}, Dextérité {dexterity:+}, objet inanimé {penalty:+} : {ac}.",
        en="Base AC {base}, {size} size {modifier:+}, Dexterity {dexterity:+}, inanimate {penalty:+}: {ac}.",
    ).format(
        base=objects.BASE_AC,
        size=size,
        modifier=size.ac_modifier,
        dexterity=objects.INANIMATE_DEXTERITY_MODIFIER,
        penalty=objects.INANIMATE_PENALTY,
        ac=ac,
    )
    return Answer(
        Text(
            fr="Au niveau {level}, cet objet a {hp} PV, une solidité de {hardness} et une CA de {ac}.",
            en="This level {level} object has {hp} HP, hardness {hardness} and AC {ac}.",
        ).format(level=level, hardness=item.hardness, hp=item.hit_points, ac=ac),
        figures=[
            *hardness_and_hp_figures(item.hardness, item.hit_points),
            Figure("armor_class", ac, Text(fr="CA", en="AC")),
            Figure("save_bonus", save, Text(fr="Sauvegarde", en="Save"), shown_save),
        ],
        steps=[
            *_equipment_steps(item, level, sturdy=sturdy),
            Step(ac_step, "armor-class"),
            _save_step(level, save),
        ],
        next_steps=[smashing_step(item.hardness, item.hit_points)],
    )


def _equipment_steps(item: objects.Equipment, level: int, *, sturdy: bool) -> list[Step]:
    growth = Text.of("{base} + {rate} × {level}") if sturdy else Text.of("{base} + {level}")
    hardness = growth.format(base=objects.BASE_HARDNESS, rate=objects.STURDY_HARDNESS_PER_LEVEL, level=level)
    hit_points = growth.format(base=item.base_hit_points, rate=objects.STURDY_HIT_POINTS_PER_LEVEL, level=level)
    if item.high_level_bonus:
        bonus = Text(fr="{sum} + {n} (niveau {level} ou plus)", en="{sum} + {n} (level {level} and up)")
        hit_points = bonus.format(sum=hit_points, n=item.high_level_bonus, level=objects.HIGH_LEVEL)
    line = Text(fr="{name} : {sum} = {total}.", en="{name}: {sum} = {total}.")
    notes = [] if sturdy else [objects.EQUIPMENT_SUPPLEMENT]
    return [
        Step(line.format(name=HARDNESS.label, sum=hardness, total=item.hardness), "equipment"),
        Step(line.format(name=HIT_POINTS.label, sum=hit_points, total=item.hit_points), "equipment", notes),
    ]


def _save_step(level: int, save: int | None) -> Step:
    if save is None:
        text = Text(
            fr="Sans niveau, il n'a droit à aucun jet de sauvegarde.",
            en="With no level, it gets no save.",
        )
    elif save == level:
        text = Text(fr="Son niveau lui donne {save:+} en sauvegarde.", en="Its level gives it {save:+} on saves.")
    else:
        text = Text(
            fr="Il prend le bonus de sauvegarde de son porteur, {save:+}, qui est meilleur que le sien.",
            en="It uses its holder's save bonus, {save:+}, which is better than its own.",
        )
    return Step(text.format(save=save), "saving-throws", [objects.SAVE_SUPPLEMENT])
