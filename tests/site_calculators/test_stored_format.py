"""Migrating and merging stored data. The scripts that do it are pure, so Node runs them without a browser."""

import copy
import json
import subprocess
from random import Random

import pytest

from tests.support.screen import document, sample
from tests.support.sites import CHECKOUT

SERVE = """
import { createInterface } from "node:readline";
import { decode } from "./format.js";
import { merge } from "./merge.js";
for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify({ decode, merge }[name](...given)));
}
"""
EMPTY = {"house": {}, "pins": [], "fights": [], "favorites": [], "rolls": [], "removed": []}
SEEDS = range(150)


@pytest.fixture(scope="module")
def call():
    command = ["node", "--input-type=module", "--eval", SERVE]
    folder = CHECKOUT / "site_calculators/browser/storage"
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def ask(*request):
            print(json.dumps(request), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask


@pytest.fixture
def merge(call):
    return lambda here, incoming: call("merge", EMPTY | {"fights": here}, {"fights": incoming})["merged"]["fights"]


@pytest.fixture
def migrate(call):
    return lambda trackers: call("decode", document(1, trackers=trackers))["fights"]


def event(id, who, action="hit"):
    return {"id": id, "changes": [{"who": who, "action": action, "inputs": {}}]}


def fight(*events, id="f", undone=(), dropped=()):
    return {"id": id, "name": "", "events": list(events), "undone": list(undone), "dropped": list(dropped)}


def ids(items):
    return [item["id"] for item in items]


def played(start, roller, device, people, moves=("act", "act", "undo", "redo")):
    """The fight after some taps. Only events about `people` are undone."""
    now = copy.deepcopy(start)
    for n in range(roller.randrange(8)):
        move = roller.choice(moves)
        if move == "act":
            now["events"].append(event(f"{device}{n}", roller.choice(people)))
            now["dropped"] += ids(now["undone"])
            now["undone"] = []
        elif move == "undo" and now["events"] and now["events"][-1]["changes"][0]["who"] in people:
            now["undone"].append(now["events"].pop())
        elif move == "redo" and now["undone"]:
            now["events"].append(now["undone"].pop())
    return now


def random_trackers(roller):
    """Event ids repeat, within a tracker too, and may look like another's once they are made unique."""
    return [
        {
            "id": id,
            "kind": "fuel",
            "name": id.upper(),
            "setup": {"fuel": str(roller.randrange(9))},
            "events": [
                {"id": roller.choice("aab"), "action": "burn", "inputs": {"amount": str(n)}, "source": "calc=x"}
                for n in range(roller.randrange(5))
            ],
        }
        for id in roller.sample(["a", "a+", "b", "c"], roller.randint(1, 4))
    ]


START = fight(*(event(who, who, ".join") for who in "abcd"))


def test_the_frozen_samples_are_read_whole(call):
    for name in ("backup-2", "removed-2", "backup-3", "removed-3"):
        header = {"format": "paravent", "version": int(name[-1])}
        assert header | call("decode", sample(name)) == json.loads(sample(name))
    old, new = json.loads(sample("backup-1")), call("decode", sample("backup-1"))
    assert (new["house"], new["pins"]) == (old["house"], old["pins"])
    (only,) = new["fights"]
    bike, van, _ = old["trackers"]
    join = {"who": "t1", "action": ".join", "inputs": bike["setup"], "kind": "vehicle", "name": ""}
    shot = {"who": "t1", "action": "shot", "inputs": {"damage": "1", "piloting_test": ""}}
    assert only | {"events": only["events"][:2]} == fight(
        {"id": "t1", "changes": [join | {"number": 2, "rows": bike["house"]}]},
        {"id": "t1:e1", "changes": [shot]},
        id="trackers",
    )
    assert only["events"][4]["changes"] == [
        {"who": "t2", "action": ".join", "inputs": van["setup"], "kind": "rigged-vehicle", "name": "Bulldog"}
    ]


def test_migration_keeps_every_event_under_an_id_that_no_other_tracker_changes(migrate):
    assert migrate([]) == []
    for seed in SEEDS:
        trackers = random_trackers(Random(seed))
        (only,) = migrate(trackers)
        assert [(each["who"], each["inputs"]) for event in only["events"] for each in event["changes"]] == [
            (tracker["id"], inputs)
            for tracker in trackers
            for inputs in [tracker["setup"], *(each["inputs"] for each in tracker["events"])]
        ]
        assert len(set(ids(only["events"]))) == len(only["events"])
        assert only["events"] == [event for tracker in trackers for event in migrate([tracker])[0]["events"]]


def test_a_first_version_backup_catches_up_and_never_brings_back_what_was_undone(migrate, merge):
    for seed in SEEDS:
        roller = Random(seed)
        later = random_trackers(roller)
        earlier = [each | {"events": each["events"][: roller.randrange(4)]} for each in reversed(later[1:])]
        (caught_up,) = merge(migrate(earlier), migrate(later))
        assert sorted(ids(caught_up["events"])) == sorted(ids(migrate(later)[0]["events"]))
        here = [played(caught_up, roller, "x", ids(later))]
        assert merge(here, migrate(later)) == merge(here, migrate(earlier)) == here


def test_an_older_backup_changes_nothing_and_a_newer_one_catches_up(merge):
    for seed in SEEDS:
        roller = Random(seed)
        older = played(START, roller, "x", "abcd", ["act"])
        newer = played(older, roller, "y", ["a", "b", "c", "d", ""])
        assert merge([newer], [older]) == [newer]
        if newer["events"] and not newer["undone"]:
            assert merge([older], [newer]) == [newer]


def test_news_about_different_participants_merge(merge):
    for seed in SEEDS:
        roller = Random(seed)
        ours, theirs = played(START, roller, "x", "ab"), played(START, roller, "y", "cd", ["act"])
        (merged,) = merge([ours], [theirs])
        assert merged["events"] == ours["events"] + theirs["events"][4:]
        assert merged["undone"] == ours["undone"]


def test_whatever_two_devices_did_nothing_is_lost_or_doubled_and_a_second_import_adds_nothing(merge):
    copies = 0
    for seed in SEEDS:
        roller = Random(seed)
        people = ["a", "b", "c", "d", ""]
        shared = played(START, roller, "s", people)
        ours, theirs, third = (played(shared, roller, device, people) for device in "xyz")
        backup = merge([theirs], [third])
        assert merge([], backup) == backup
        merged = merge([ours], backup)
        assert merge(merged, backup) == merged
        copies += len(merged) - 1

        taken_back = {*ids(ours["undone"]), *ours["dropped"]}
        assert not taken_back & set(ids(merged[0]["events"]))
        given_up = taken_back | {id for each in backup for id in each["dropped"]}
        wanted = {id for each in (ours, *backup) for id in ids(each["events"])} - given_up
        assert wanted <= {id for each in merged for id in ids(each["events"])}
        for each in merged:
            known = ids(each["events"] + each["undone"]) + each["dropped"]
            assert len(known) == len(set(known))
    assert copies > 20


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (fight(*START["events"], event("x", "a")), fight(*START["events"], event("y", "a"))),
        (fight(*START["events"], event("x", "", ".turn")), fight(*START["events"], event("y", "", ".turn"))),
        (fight(*START["events"], event("x", "", ".turn")), fight(*START["events"], event("y", "a"))),
        (fight(*START["events"], dropped=["x"]), fight(*START["events"], event("x", "a"), event("y", "a"))),
        (fight(event("x", "a", "burn")), fight(event("x", "a", "refuel"))),
    ],
    ids=["same participant", "two turns", "across a turn", "built on what was undone", "edited in place"],
)
def test_a_fight_that_went_another_way_comes_as_a_copy(merge, ours, theirs):
    assert merge([ours], [theirs]) == [ours, theirs | {"id": "f+"}]


def test_an_event_that_a_damaged_file_lacked_takes_its_place_once_the_file_is_mended(merge):
    whole = fight(*START["events"], event("x", "a"), event("y", "a"))
    assert merge([fight(*START["events"], event("y", "a"))], [whole]) == [whole]


def test_the_fight_on_show_gives_way_only_if_it_is_empty(merge):
    busy, named = fight(event("x", "a"), id="busy"), fight(id="named") | {"name": "Tomorrow"}
    assert merge([busy], [START]) == [busy, START]
    assert merge([fight(id="blank"), busy], [START]) == [START, busy]
    assert merge([named], [START]) == [START, named]


def test_an_import_takes_what_it_holds_out_of_the_bin_and_undos_stand(call):
    bin = json.loads(sample("removed-2"))["removed"]
    undone = fight(*START["events"][:3], undone=START["events"][3:])
    bin.append(bin[-1] | {"id": "r0", "content": {"fights": [undone]}})
    backup = {"fights": [START]} | bin[0]["content"]
    merged = call("merge", EMPTY | {"removed": bin}, backup)["merged"]
    assert merged == EMPTY | backup | {"fights": [undone], "removed": bin[1:3]}


def test_dice_are_only_added_and_only_once(call):
    backup = call("decode", sample("backup-3"))
    (fireball, sword), (later, _) = backup["favorites"], backup["rolls"]
    own = [later | {"id": f"own{n}", "time": -n} for n in range(29)]
    renamed, changed = fireball | {"name": "Boom"}, sword | {"expression": "1d8+4"}
    merged = call("merge", EMPTY | {"favorites": [renamed, changed], "rolls": own}, backup)["merged"]
    assert merged["favorites"] == [renamed, changed, sword | {"id": "v2+"}]
    assert merged["rolls"] == [later, *own]
    assert call("merge", merged, backup)["merged"] == merged
    merged = call("merge", EMPTY | call("decode", sample("removed-3")), backup)["merged"]
    assert merged == EMPTY | backup
