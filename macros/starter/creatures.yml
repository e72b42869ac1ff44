- key: cloud-ray
  name: {fr: Raie des nuages, en: Cloud ray}
  hp: 9
  attack: 1d6
  habitat: {fr: Nuages, en: Clouds}
  description:
    fr: Elle suit les navires pour leur ombre, et ne pique que si on la dérange.
    en: It follows ships for their shade, and only stings when it is disturbed.

- key: rope-gnawer
  name: {fr: Ronge-corde, en: Rope gnawer}
  hp: 3
  attack: 1d4
  habitat: {fr: Cales, en: Holds}
  description:
    fr: On en trouve 2d6 par nid. Il fuit la [[raie des nuages]].
    en: A nest holds 2d6 of them. It flees from the [[cloud ray]].

- key: thunder-heron
  name: {fr: Héron tonnerre, en: Thunder heron}
  hp: 22
  attack: 2d6+1
  habitat: {fr: Orages, en: Storms}
  description:
    fr: Il se perche sur le plus haut mât, juste avant la foudre.
    en: It perches on the tallest mast, just before the lightning.
