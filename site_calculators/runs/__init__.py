"""Runs: calculators played one after another, with participants that keep the values entered for them."""
