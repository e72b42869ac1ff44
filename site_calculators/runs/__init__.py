"""Runs: calculators played one after another, by participants who remember what they were told."""
