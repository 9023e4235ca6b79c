folder: guns
type: weapon
entries:
  - key: blaster-cannon-turret
    name: { en: Blaster Turret, it: Torretta blaster }
    icon: tesla-turret
    system: { damage: d10, form: turret, damageType: energy, cost: 1000000, slots: 1 }
    description:
      en: A warship's gun, throwing bolts of plasma. It swivels to any bearing, and fires once a round.
      it: Un cannone da guerra, che scaglia dardi di plasma. Ruota in ogni direzione e spara una volta per round.

  - key: blaster-cannon-forward
    name: { en: Forward Blaster Cannon, it: Cannone blaster frontale }
    icon: ion-cannon-blast
    system: { damage: d10, form: forward, damageType: energy, cost: 0, slots: 1 }
    description:
      en: A warship's gun, throwing bolts of plasma. It points where the ship does, and fires once a round.
      it: Un cannone da guerra, che scaglia dardi di plasma. Punta dove punta la nave e spara una volta per round.

  - key: laser-cannon-turret
    name: { en: Laser Turret, it: Torretta laser }
    icon: laser-turret
    system: { damage: d10, form: turret, damageType: energy, cost: 1000000, slots: 1 }
    description:
      en: The commonest gun in space. It swivels to any bearing, and fires once a round.
      it: L'arma più diffusa nello spazio. Ruota in ogni direzione e spara una volta per round.

  - key: laser-cannon-forward
    name: { en: Forward Laser Cannon, it: Cannone laser frontale }
    icon: laser-blast
    system: { damage: d10, form: forward, damageType: energy, cost: 0, slots: 1 }
    description:
      en: The commonest gun in space. It points where the ship does, and fires once a round.
      it: L'arma più diffusa nello spazio. Punta dove punta la nave e spara una volta per round.

  - key: laser-gun-turret
    name: { en: Laser Gun Turret, it: Torretta laser leggera }
    icon: sentry-gun
    system: { damage: d10, form: turret, damageType: energy, cost: 1000000, slots: 1 }
    description:
      en: |-
        A merchant's answer to pirates. It swivels to any bearing, and fires once a round.
        House rule: it deals d10.
      it: |-
        La risposta dei mercanti ai pirati. Ruota in ogni direzione e spara una volta per round.
        Regola della casa: infligge d10.

  - key: laser-gun-forward
    name: { en: Forward Laser Gun, it: Cannoncino laser frontale }
    icon: laser-precision
    system: { damage: d10, form: forward, damageType: energy, cost: 0, slots: 1 }
    description:
      en: |-
        A merchant's answer to pirates. It points where the ship does, and fires once a round.
        House rule: it deals d10.
      it: |-
        La risposta dei mercanti ai pirati. Punta dove punta la nave e spara una volta per round.
        Regola della casa: infligge d10.

  - key: rail-gun-turret
    name: { en: Rail-Gun Turret, it: Torretta a rotaia }
    icon: turret
    system: { damage: d10, form: turret, damageType: kinetic, cost: 1000000, slots: 1 }
    description:
      en: |-
        Hurls solid slugs along magnetic rails. It swivels to any bearing, and fires once a round.
        House rule: it deals d10.
      it: |-
        Scaglia proiettili pieni lungo rotaie magnetiche. Ruota in ogni direzione e spara una volta per round.
        Regola della casa: infligge d10.

  - key: rail-gun-forward
    name: { en: Forward Rail-Gun, it: Cannone a rotaia frontale }
    icon: cannon-shot
    system: { damage: d10, form: forward, damageType: kinetic, cost: 0, slots: 1 }
    description:
      en: |-
        Hurls solid slugs along magnetic rails. It points where the ship does, and fires once a round.
        House rule: it deals d10.
      it: |-
        Scaglia proiettili pieni lungo rotaie magnetiche. Punta dove punta la nave e spara una volta per round.
        Regola della casa: infligge d10.
