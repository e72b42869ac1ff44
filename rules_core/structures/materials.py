"""Materials, and the hit points that a thickness of each has."""

from dataclasses import dataclass, replace

from rules_core import Note, NoteKind, Row, Table, Text, csv_rows
from rules_core.structures.columns import CM_PER_INCH, HARDNESS, HIT_POINTS, LENGTH

LAYER_CM = CM_PER_INCH
LEAST_HIT_POINTS = 1
NANOMETRES_PER_CM = 10_000_000


@dataclass(frozen=True)
class Material(Row):
    hardness: int
    hit_points: int


MATERIALS = Table(
    id="materials",
    title=Text(fr="Matériaux", en="Materials"),
    name_heading=Text(fr="Matériau", en="Material"),
    columns=(
        HARDNESS,
        replace(
            HIT_POINTS,
            heading=Text(fr="PV par {layer}", en="HP per {layer}").format(layer=LENGTH.show(LAYER_CM)),
            aliases=(
                *HIT_POINTS.aliases,
                "PV",
                "HP",
                "HP per inch",
                "PV par pouce",
                "per inch",
                "per inch of thickness",
            ),
        ),
    ),
    rows=csv_rows(Material, __name__, "materials.csv"),
    extensible=True,
)


@dataclass(frozen=True)
class Slab:
    hardness: int
    scaled_hit_points: int
    hit_points: int


def slab(material: Material, thickness_cm: float) -> Slab:
    """Hit points grow with thickness, rounded down. Hardness does not change."""
    # In whole nanometres, since binary fractions would round some exact results down.
    thickness, layer = round(thickness_cm * NANOMETRES_PER_CM), round(LAYER_CM * NANOMETRES_PER_CM)
    scaled = material.hit_points * thickness // layer
    return Slab(material.hardness, scaled, max(scaled, LEAST_HIT_POINTS))


THICKNESS_RULING = Note(
    "thickness",
    NoteKind.RULING,
    Text(fr="Les épaisseurs intermédiaires", en="Thicknesses in between"),
    Text(
        fr="Les PV sont proportionnels à l'épaisseur. Arrondissez à l'inférieur, sans descendre sous {least}. Une "
        "porte ou un mur qui figure dans sa propre table garde la valeur de cette table.",
        en="HP are in proportion to thickness. Round down, to no less than {least}. A door or wall that is listed "
        "in its own table keeps the figure given there.",
    ).format(least=LEAST_HIT_POINTS),
)

POLYCARBON_CORRECTION = Note(
    "polycarbon",
    NoteKind.CORRECTION,
    Text(fr="Polycarbone ou polycarbonate", en="Polycarbon or polycarbonate"),
    Text(
        fr="Le texte de base écrit tantôt polycarbone, tantôt polycarbonate. Il s'agit d'un seul matériau.",
        en="The base text says polycarbon in one place and polycarbonate in another. They are the same material.",
    ),
)
