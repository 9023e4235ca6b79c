folder: grenades
type: weapon
entries:
  - key: emp-grenade
    name: { en: EMP Grenade, it: Granata EMP }
    icon: bolt-bomb
    system: { damage: 4d8, form: thrown, damageType: energy, cost: 20, tags: [blast, electronics-only] }
    description:
      en: |
        A pulse that burns out circuits. Warn any crewmate who has implants.
        House rule: throwing one uses it up.
      it: |
        Un impulso che brucia i circuiti. Avverti i compagni che hanno impianti.
        Regola della casa: ogni lancio ne consuma una.

  - key: frag-grenade
    name: { en: Frag Grenade, it: Granata a frammentazione }
    icon: grenade
    system: { damage: 1d10, form: thrown, damageType: kinetic, cost: 10, tags: [blast] }
    description:
      en: |
        Fills a room with steel splinters.
        House rule: throwing one uses it up.
      it: |
        Riempie una stanza di schegge d'acciaio.
        Regola della casa: ogni lancio ne consuma una.

  - key: smoke-grenade
    name: { en: Smoke Grenade, it: Granata fumogena }
    icon: smoke-bomb
    system: { damage: "1", form: thrown, damageType: energy, cost: 15, tags: [blast] }
    description:
      en: |
        A hot, choking cloud to cover an advance or a retreat.
        House rule: throwing one uses it up.
      it: |
        Una nube calda e soffocante che copre un'avanzata o una ritirata.
        Regola della casa: ogni lancio ne consuma una.

  - key: stun-grenade
    name: { en: Stun Grenade, it: Granata stordente }
    icon: stun-grenade
    system: { damage: 2d8, form: thrown, damageType: energy, cost: 150, tags: [blast, stun] }
    description:
      en: |
        A flash and a shock, thrown in just before you enter.
        House rule: throwing one uses it up.
      it: |
        Un lampo e una scarica, da lanciare subito prima di entrare.
        Regola della casa: ogni lancio ne consuma una.
