"""Programs keep working: today's spec keeps all that each released one promised."""

import json
from copy import deepcopy

import pytest

from tests.releases.record import RELEASES
from tests.support.spec import SPEC

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaks(old, new, path=()):
    """Where `new` lacks something of `old`, or asks more of a request."""
    is_input = any(str(step).endswith(("Request", "requestBody", "parameters")) for step in path)
    if path[-1:] == ("parameters",):
        old, new = ({(p["in"], p["name"]): p for p in side} for side in (old, new))
        yield from ((*path, key) for key in new.keys() - old.keys() if new[key].get("required"))
    if not isinstance(old, dict):
        # A list, of values or of ways to sign in, may grow.
        if not (all(item in new for item in old) if isinstance(old, list) else old == new):
            yield path
        return
    for name in old.keys() | new.keys():
        before, now = old.get(name), new.get(name)
        if name == "required" and is_input:
            lost = now and (now != before if now is True else not set(now) <= set(before or ()))
        elif name in LOWER_BOUNDS + UPPER_BOUNDS and isinstance(now, int | float):
            lost = before is None or (now > before if name in LOWER_BOUNDS else now < before)
        elif name == "requestBody" and before is None:
            lost = now.get("required")
        elif before is None or (*path, name) in [("info",), ("tags",)]:
            lost = False
        elif not (lost := now is None):
            yield from breaks(before, now, (*path, name))
        if lost:
            yield (*path, name)


@pytest.mark.parametrize("file", sorted(RELEASES.glob("openapi-*.json")), ids=lambda f: f.stem)
def test_nothing_released_is_lost_or_newly_required(file):
    assert list(breaks(json.loads(file.read_text()), SPEC)) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda paths, _: paths.pop("/v1/lobby"),
        lambda paths, _: paths["/v1/games"]["post"]["responses"].pop("200"),
        lambda paths, _: paths["/v1/games"]["post"].update(operationId="newGame"),
        lambda paths, _: paths["/v1/games"]["post"]["requestBody"].update(required=True),
        lambda paths, _: paths["/v1/lobby"]["get"]["parameters"].pop(),
        lambda paths, _: paths["/v1/lobby"]["get"]["parameters"][0].update(required=True),
        lambda _, schemas: schemas.pop("Standing"),
        lambda _, schemas: schemas["Game"]["properties"].pop("you"),
        lambda _, schemas: schemas["Game"]["required"].remove("hints"),
        lambda _, schemas: schemas["GameRequest"].update(required=["seats"]),
        lambda _, schemas: schemas["GameRequest"]["properties"]["seed"].update(maximum=9),
        lambda _, schemas: schemas["Scoring"]["enum"].pop(),
    ],
)
def test_the_comparison_notices_a_break(damage):
    changed = deepcopy(SPEC)
    damage(changed["paths"], changed["components"]["schemas"])
    assert len(list(breaks(SPEC, changed))) == 1
