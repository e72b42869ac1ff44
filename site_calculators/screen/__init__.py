"""Fights: how a kind of participant is declared, and how a fight is replayed from its events and rendered."""

from site_calculators.screen.declarations import (
    SET_FACTS,
    Action,
    Boxes,
    Event,
    Opening,
    Outcome,
    Recording,
    Role,
    StandIn,
    Status,
    Tracker,
)

__all__ = [
    "SET_FACTS",
    "Action",
    "Boxes",
    "Event",
    "Opening",
    "Outcome",
    "Recording",
    "Role",
    "StandIn",
    "Status",
    "Tracker",
]
