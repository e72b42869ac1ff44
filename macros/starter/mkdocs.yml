site_name: Skyships

theme:
  name: material

plugins:
  - paravent:
      # Any languages, such as [en] alone or [fr, en, de].
      languages: [fr, en]
      # Folders beside this file, or Paravent's own: vehicles, rigger, actions, structures.
      rule_sets: [skyships]
      # "banner" shows a page that lacks a translation in another language, under a notice.
      untranslated: fail
      # Each gets a list with filters, and a page for each entry.
      collections:
        creatures:
          title: {fr: Créatures, en: Creatures}
          from: creatures.yml
          columns:
            hp: {fr: PV, en: HP}
            attack: {fr: Attaque, en: Attack}
            habitat: Habitat
          hit_points: hp
