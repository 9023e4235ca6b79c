folder: attachments
entries:
  - key: grenade-launcher
    type: weapon
    name: { en: Grenade Launcher, it: Lanciagranate }
    icon: cannon-shot
    system: { damage: "", form: accessory, cost: 150, attachesTo: rifle-or-support-weapon, holds: grenade }
    description:
      en: |
        A tube that goes under a rifle or a support weapon.
        House rule: once fitted it takes no slot, and holds one of your grenades, which takes none either.
      it: |
        Un tubo da montare sotto un fucile o un'arma di supporto.
        Regola della casa: una volta montato non occupa spazi e contiene una delle tue granate, che non ne occupa a sua volta.

  - key: security
    type: weapon
    name: { en: Security, it: Blocco di sicurezza }
    icon: finger-print
    system: { damage: "", form: accessory, cost: 200, tags: [identified-user-only], attachesTo: any-weapon }
    description:
      en: |
        A biometric lock for any weapon.
        House rule: once fitted it takes no slot.
      it: |
        Un blocco biometrico per qualsiasi arma.
        Regola della casa: una volta montato non occupa spazi.

  - key: silencer
    type: weapon
    name: { en: Silencer, it: Silenziatore }
    icon: sound-off
    system: { damage: "", form: accessory, cost: 150, tags: [silent], attachesTo: ranged-projectile-weapon }
    description:
      en: |
        Screws onto any gun that fires projectiles.
        House rule: once fitted it takes no slot.
      it: |
        Si avvita su qualsiasi arma a proiettili.
        Regola della casa: una volta montato non occupa spazi.

  - key: smartgun-link
    type: weapon
    name: { en: Smartgun Link, it: Collegamento Smartgun }
    icon: target-laser
    system: { damage: "", form: accessory, cost: 500, attachesTo: ranged-weapon, damageBonus: 1 }
    description:
      en: |
        An aiming computer that gives any ranged weapon +1 damage.
        House rule: once fitted it takes no slot.
      it: |
        Un computer di mira che dà +1 danno a qualsiasi arma a distanza.
        Regola della casa: una volta montato non occupa spazi.

  - key: chameleon-skin
    type: armor
    name: { en: Chameleon Skin, it: Pelle di camaleonte }
    icon: chameleon-glyph
    system: { armor: 0, cost: 5000, tags: [camouflage], attachesTo: high-tech-armor }
    description:
      en: |
        A coating for high-tech armor that takes on the colours around it.
        House rule: once fitted it takes no slot.
      it: |
        Un rivestimento per armature high-tech che assume i colori dell'ambiente.
        Regola della casa: una volta montato non occupa spazi.

  - key: camouflage-generator
    type: armor
    name: { en: Camouflage Generator, it: Generatore di camuffamento }
    icon: invisible
    system: { armor: 0, cost: 5000, tags: [invisibility], attachesTo: high-tech-armor }
    description:
      en: |
        Bends light around high-tech armor. Footprints and noise remain.
        House rule: once fitted it takes no slot.
      it: |
        Devia la luce attorno a un'armatura high-tech. Orme e rumori restano.
        Regola della casa: una volta montato non occupa spazi.

  - key: hud
    type: armor
    name: { en: HUD, it: HUD }
    icon: targeting
    system: { armor: 0, cost: 1000, tags: [hud], attachesTo: sealed-armor }
    description:
      en: |
        A visor display for sealed armor: air, position and the crew's vital signs.
        House rule: once fitted it takes no slot.
      it: |
        Un visore per armature sigillate: aria, posizione e segni vitali dell'equipaggio.
        Regola della casa: una volta montato non occupa spazi.
