"""What one player has, and what that lets them do about an entity."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.playtest.clash.rules import Entity, Rules


class Status(NamedTuple):
    """A token: "skip", or "slow" with the steps that it takes off."""

    token: str
    steps: int = 0


@dataclass(slots=True, eq=False)
class Hand:
    seat: str
    team: int
    cell: int
    energy: list[str] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    treasures: list[str] = field(default_factory=list)
    statuses: list[Status] = field(default_factory=list)
    score: int = 0


class Response(NamedTuple):
    """A way to escape an entity's effect."""

    tool: str | None
    energy: int
    # Before the terrain's bonus.
    points: int


def responses(rules: Rules, entity: Entity, tools: list[str], energy: int) -> list[Response]:
    ways = [] if entity.needs_counter else [Response(None, entity.threat, entity.reward)]
    for id in dict.fromkeys(tools):
        tool = rules.tools[id]
        is_counter = id == entity.counter
        if entity.needs_counter:
            if is_counter:
                ways.append(Response(id, entity.threat, entity.reward))
        elif is_counter or tool.against == entity.type:
            if tool.effect in ("ward", "cleanse"):
                ways.append(Response(id, 0, 0))
            elif tool.effect == "punch":
                ways.append(Response(id, max(0, entity.threat - tool.amount), entity.reward))
            else:
                ways.append(Response(id, 0, entity.reward))
    return [way for way in ways if way.energy <= energy]
