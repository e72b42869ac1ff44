"""Combatants of the special actions, in chains and in fights. Expected values are worked from the rules."""

from random import Random

import pytest

from rules_core import InputError, Text, parse_dice
from rules_core.actions.roster import COMBATANTS, CombatantProfile
from site_calculators.actions.participants import COMBATANT
from site_calculators.declarations import Calculator
from site_calculators.fields import as_typed
from site_calculators.runs.casting import candidates
from site_calculators.runs.onward import owed_ways
from site_calculators.screen.changes import apply_change, kinds
from site_calculators.screen.commands import Tap, carry_out
from site_calculators.screen.replay import now, replay
from tests.support.runs import Run, act, fight_of, view
from tests.support.sites import catalog

MARA = {"defense": 14, "hit_points": 25, "attack": 5, "damage": "2d6+2", "perception": 3}
GUARD = {"defense": 15, "hit_points": 20, "attack": 2, "damage": "1d8", "wound_threshold": 12, "constitution": 1}
TWO_HITS = {"action": "two-weapons", "attack_roll": "10 12"}


def duel(**guard):
    return fight_of(mara=("combatant", MARA), guard=("combatant", GUARD | guard))


def shoot(fight, attacker="mara", target="guard", **typed):
    return Run("attack-options", fight, {"attacker": attacker, "target": target}, **typed)


def stun(fight, **typed):
    return Run("stun-shot", fight, {"target": "guard"}, **typed)


def state(fight, who="guard"):
    return fight.participants[who].state


def brief(fight, who="guard"):
    return " ".join(COMBATANT.status(state(fight, who)).brief.en.split())


def new_turn(fight):
    return apply_change(view(), fight, {"action": ".turn"})[0]


def attackers(fight):
    return [who.id for who in candidates(fight, catalog().get(Calculator, "attack-options").roles["attacker"])]


def resist(damage):
    return f"guard: resist a stun shot ({damage} damage)"


def test_its_title_tells_it_from_every_other_kind():
    for lang in ("fr", "en"):
        assert [kind.title[lang] for kind in kinds(view())].count(COMBATANT.title[lang]) == 1


def test_a_row_gives_a_combatant_and_leaves_its_blanks_to_be_asked():
    row = CombatantProfile("thug", Text.of("Thug"), 12, 9, 3, parse_dice("1d6"), None, None, None, 11)
    setup = dict(COMBATANT.inputs_for(COMBATANTS, row))
    assert setup.pop("initiative") == 11
    fight = fight_of(guard=("combatant", setup))
    assert stun(fight).assumed >= {"wound_threshold", "constitution"}
    assert stun(fight).inputs("hit_points") == ["9"]
    assert state(stun(fight, wound_threshold=11).after).wound_threshold == 11


def test_an_attack_asks_for_no_figure_and_takes_its_damage_off_the_target():
    attack = shoot(duel())
    assert not attack.assumed & {"attack", "damage", "perception", "defense", "stance", "stunned"}
    assert (attack.played.roll_due, attack.played.changes) == ("attack_roll", ())
    assert shoot(duel(), attack_roll=10).played.roll_due == "damage_roll"
    assert brief(shoot(duel(), attack_roll=9).after) == "20 of 20 HP"
    hit = shoot(duel(), attack_roll=10, damage_roll="3 4")
    assert (brief(hit.after), brief(hit.after, "mara")) == ("11 of 20 HP", "25 of 25 HP")


def test_one_tap_on_the_screen_rolls_the_attack_and_its_damage():
    people = {"mara": MARA, "guard": GUARD}
    joins = [
        {"who": id, "action": ".join", "kind": "combatant", "inputs": as_typed(each)} for id, each in people.items()
    ]
    events = [{"id": "1", "changes": joins}]
    focus = {"calculator": "attack-options", "cast": {"attacker": "mara", "target": "guard"}}
    done = carry_out(Tap(view(), replay(view(), events), focus, "2", {}, "c"), {"do": "settle"})
    roller = Random("c")
    die, damage = roller.randint(1, 20), roller.randint(1, 6) + roller.randint(1, 6) + 2
    assert 10 <= die < 20
    assert state(now(replay(view(), [*events, {"id": "2", **done.event}]))).lethal == damage


def test_lethal_damage_down_to_no_hit_points_is_left_to_the_gm():
    fight = shoot(duel(), attack_roll=20, damage_roll="9").after
    assert (brief(fight), attackers(fight)) == ("−2 of 20 HP, the GM decides", ["mara", "guard"])


def test_a_stun_hit_leads_to_its_test_and_is_counted_once():
    hit = shoot(duel(), stun=True, attack_roll=10, damage_roll=7)
    assert hit.offers == [resist(9)]
    test = hit.follow(resist(9))
    assert (test.played.roll_due, test.assumed & {"damage", "wound_threshold", "constitution"}) == ("con_roll", set())
    failed = hit.follow(resist(9), con_roll=7)
    assert (brief(failed.after), failed.offers) == ("11 of 20 HP, stunned", [])
    assert (state(failed.after).lethal, state(failed.after).temporary) == (0, 9)
    assert shoot(failed.after).inputs("stun") == ["true"]
    assert shoot(failed.after, "guard", "mara").inputs("stun") == ["false"]


def test_a_stun_shot_opened_by_hand_takes_the_hit_that_is_waiting():
    fight = stun(shoot(duel(), stun=True, attack_roll=10, damage_roll=7).after, con_roll=8).after
    assert (brief(fight), owed_ways(view(), fight, ["guard"])) == ("11 of 20 HP", [])


@pytest.mark.parametrize(("sums", "first", "second"), [("3 5", 5, 7), ("4 4", 6, 6)])
def test_two_stun_hits_in_a_turn_are_two_tests(sums, first, second):
    passed = shoot(duel(), stun=True, damage_roll=sums, **TWO_HITS).follow(resist(first), con_roll=19)
    assert passed.offers == [resist(second)]
    failed = passed.follow(resist(second), con_roll=2)
    assert (brief(failed.after), failed.offers) == ("8 of 20 HP, stunned", [])


def test_a_target_that_is_knocked_out_takes_later_hits_with_no_test():
    out = shoot(duel(hit_points=30), stun=True, damage_roll="11 2", **TWO_HITS).follow(resist(13))
    assert (brief(out.after), out.offers) == ("13 of 30 HP, unconscious", ["Waking up"])
    again = shoot(out.after, attack_roll=10, damage_roll=3)
    assert (brief(again.after), again.offers) == ("8 of 30 HP, unconscious", [])


def test_on_a_page_a_stun_hit_is_counted_once_whichever_way_it_is_reached():
    dice = {"attack_roll": 20, "damage_roll": 3}
    ticked = Run("attack-options", stun=True, **dice).follow("Target: resist a stun shot (10 damage)", con_roll=15)
    instead = Run("attack-options", **dice).follow("Set the weapon to stun", con_roll=15)
    assert [run.results["hit_points_left"] for run in (ticked, instead)] == [10, 10]
    assert instead.follow("Next hit").inputs("hit_points", "critical") == ["10", "false"]


def test_a_second_hits_dice_are_dropped_once_the_weapon_has_changed():
    both = Run("attack-options", damage_roll="3 11", **TWO_HITS)
    first = both.follow("Set the weapon to stun", damage="1d6", con_roll=19)
    assert first.follow("Next hit").played.roll_due == "damage_roll"


def test_a_stunned_target_is_easier_to_hit_and_cannot_act_until_the_next_turn():
    fight = stun(duel(), damage=9, con_roll=2).after
    assert (shoot(fight).results["needed_roll"], attackers(fight)) == (5, ["mara"])
    fight = new_turn(fight)
    assert (shoot(fight).results["needed_roll"], attackers(fight)) == (10, ["mara", "guard"])


def test_waking_heals_temporary_damage_alone_and_leaves_confusion():
    fight = new_turn(stun(act(duel(), "guard", "damage", damage=15), damage=6).after)
    assert (brief(fight), shoot(fight).results["needed_roll"]) == ("0 of 20 HP, unconscious", 10)
    fight = act(fight, "guard", "wake", confusion_roll=3)
    assert brief(fight) == "5 of 20 HP, confused"
    assert brief(act(fight, "guard", "clear")) == "5 of 20 HP"
    with pytest.raises(InputError, match="not possible"):
        act(fight, "guard", "wake")


def test_skipping_to_waking_up_is_the_same_hit():
    woken = stun(duel(), damage=13).follow("Waking up", confusion_roll=2)
    assert (woken.results["hit_points_left"], brief(woken.after)) == (7, "20 of 20 HP, confused")


def test_a_defense_lasts_until_its_owner_acts_and_cover_until_it_is_left():
    parrying = new_turn(act(duel(), "guard", "stance", stance="total-defense"))
    assert shoot(parrying, range="melee").results["needed_roll"] == 15
    for later in (new_turn(parrying), shoot(parrying, "guard", "mara", attack_roll=2).after):
        assert shoot(later, range="melee").results["needed_roll"] == 10
    hiding = new_turn(new_turn(act(duel(), "guard", "stance", stance="cover")))
    assert shoot(shoot(hiding, "guard", "mara", attack_roll=2).after).results["needed_roll"] == 12


def test_a_grenade_takes_its_throwers_attack_and_hurts_nobody_by_itself():
    throw = Run("grenade", duel(), {"thrower": "guard"}, distance=10, attack_roll=13)
    assert (throw.results["outcome"], throw.results["needed_roll"]) == ("success", 13)
    assert (brief(throw.after), brief(throw.after, "mara")) == ("20 of 20 HP", "25 of 25 HP")
    assert throw.follow("Shoot next turn").inputs("attack", "damage") == ["2", "1d8"]


@pytest.mark.parametrize(("temporary_first", "left"), [(False, (0, 3)), (True, (3, 0))])
def test_the_gm_says_which_damage_heals_first(temporary_first, left):
    fight = act(act(duel(), "guard", "damage", damage=5), "guard", "damage", damage=4, temporary=True)
    healed = state(act(fight, "guard", "heal", amount=6, temporary_first=temporary_first))
    assert (healed.lethal, healed.temporary) == left
    assert brief(act(fight, "guard", "heal", amount=99)) == "20 of 20 HP"


@pytest.mark.parametrize("seed", range(15))
def test_a_firefight_ends_as_a_tally_on_paper_does(seed):
    roller, fight = Random(seed), duel(hit_points=60)
    left, is_stunned, is_out = 60, False, False
    while left > 0:
        if roller.random() < 0.3:
            fight, is_stunned = new_turn(fight), False
        die, dice, con, to_stun = (
            *(roller.randint(*ends) for ends in [(1, 20), (2, 12), (1, 20)]),
            roller.random() < 0.6,
        )
        attack = shoot(fight, stun=to_stun, attack_roll=die, damage_roll=dice)
        hits = die + 5 >= (10 if is_stunned else 15)
        dealt = hits * (dice + 2) * (2 if die == 20 else 1)
        fight = (attack.follow(resist(dealt), con_roll=con) if hits and to_stun and not is_out else attack).after
        left = max(left - dealt, 0)
        if hits and to_stun:
            is_out = is_out or dealt > 12 or left == 0
            is_stunned = not is_out and (is_stunned or con + 1 < dealt)
        guard = state(fight)
        assert (guard.hp_left, guard.stunned, guard.unconscious, guard.stun_hits) == (left, is_stunned, is_out, ())
