"""Fights: how a kind of participant is declared, and how a fight is replayed from its events and rendered."""

from site_calculators.screen.declarations import Action, Boxes, Event, Outcome, Recording, Role, Status, Tracker

__all__ = ["Action", "Boxes", "Event", "Outcome", "Recording", "Role", "Status", "Tracker"]
