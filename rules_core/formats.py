"""How each language writes numbers and punctuation."""

import re

from rules_core.languages import Language, Locale, locale_of

NO_BREAK_SPACE = "\u00a0"
NARROW_SPACE = "\u202f"
MINUS = "\u2212"

_BEFORE_UNIT = re.compile(r"(?<=[\d}]) (?=%|(?:km/h|cm|m|s|h|ft)(?![\w'’]))")
_APOSTROPHE = re.compile(r"(?<=[\w}])'")
_FRENCH_SPACES = (
    (" :", NO_BREAK_SPACE + ":"),
    (" ;", NARROW_SPACE + ";"),
    (" ?", NARROW_SPACE + "?"),
    (" !", NARROW_SPACE + "!"),
    ("« ", "«" + NO_BREAK_SPACE),
    (" »", NO_BREAK_SPACE + "»"),
)


def format_number(
    value: float, lang: Language, *, signed: bool = False, decimals: int = 2, padded: bool = False
) -> str:
    """Write a number with at most `decimals` places, or exactly that many if `padded`."""
    locale = locale_of(lang)
    whole, fraction = _digits(value, decimals, padded)
    digits = _grouped(whole, locale) + (fraction and locale.decimal + fraction)
    if not (whole + fraction).strip("0") or not (value < 0 or signed):
        return digits
    return locale.sign_mark + (MINUS if value < 0 else "+") + digits


def _digits(value: float, decimals: int, padded: bool = False) -> tuple[str, str]:
    if isinstance(value, int) and not padded:
        return str(abs(value)), ""
    whole, _, fraction = f"{abs(value):.{decimals}f}".partition(".")
    return whole, fraction if padded else fraction.rstrip("0")


def _grouped(whole: str, locale: Locale) -> str:
    last, others = locale.group_sizes
    if len(whole) <= last:
        return whole
    ends = range(len(whole) - last, 0, -others)
    return locale.group.join([*(whole[max(end - others, 0) : end] for end in reversed(ends)), whole[-last:]])


def format_percent(probability: float, lang: Language) -> str:
    """Write a probability. Only the impossible reads 0 %, and only the certain 100 %."""
    percent, bound = round(probability * 100, 1), ""
    if percent == 0 and probability > 0:
        percent, bound = 0.1, "<" + NO_BREAK_SPACE
    elif percent == 100 and probability < 1:
        percent, bound = 99.9, ">" + NO_BREAK_SPACE
    return bound + locale_of(lang).percent.format(format_number(percent, lang, decimals=1))


def plural_form(value: float, lang: Language) -> int:
    """Which of its language's forms goes with a number as it is shown, counted from 0 in CLDR's order."""
    whole, fraction = _digits(value, 2)
    shown = round(abs(value), 2)
    operands = {"n": shown, "i": int(whole) if whole.isdigit() else shown}
    operands |= {"v": len(fraction), "w": len(fraction), "f": int(fraction or 0), "t": int(fraction or 0)}
    plurals = locale_of(lang).plurals
    for form, alternatives in enumerate(plurals):
        for relations in alternatives:
            for name, modulus, is_inside, ranges in relations:
                operand = operands.get(name, 0) % modulus if modulus else operands.get(name, 0)
                if is_inside != (operand % 1 == 0 and any(low <= operand <= high for low, high in ranges)):
                    break
            else:
                return form
    return len(plurals)


def typeset(text: str, lang: Language) -> str:
    """Turn keyboard apostrophes and spaces into the ones that print calls for."""
    text = _APOSTROPHE.sub("’", _BEFORE_UNIT.sub(NO_BREAK_SPACE, text))
    if lang.partition("-")[0] == "fr":
        for typed, printed in _FRENCH_SPACES:
            text = text.replace(typed, printed)
    return text
