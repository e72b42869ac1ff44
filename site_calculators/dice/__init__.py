"""The dice roller that every site has: its calculator, and what Python does for the tray."""
