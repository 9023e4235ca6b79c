folder: ranged-weapons
type: weapon
entries:
  - key: arrows
    name: { en: Arrows, it: Frecce }
    icon: quiver
    system: { damage: "", form: accessory, cost: 10, quantity: 20, bundle: 20 }
    description:
      en: |
        Twenty arrows or bolts share a slot.
        House rule: count them off yourself as you shoot.
      it: |
        Venti frecce o quadrelli occupano uno spazio.
        Regola della casa: scalale tu man mano che tiri.

  - key: bow
    name: { en: Bow, it: Arco }
    icon: pocket-bow
    system: { damage: d6, form: bow, damageType: kinetic, cost: 15, slots: 2, tags: [silent] }
    description:
      en: Needs no power, and shows on no energy scan. It shoots [arrows](equipment/arrows).
      it: Non richiede energia e sfugge ai sensori. Tira [frecce](equipment/arrows).

  - key: crossbow
    name: { en: Crossbow, it: Balestra }
    icon: crossbow
    system: { damage: d8, form: bow, damageType: kinetic, cost: 60, slots: 2 }
    description:
      en: Hits harder than a bow, and can be carried ready. It shoots [bolts](equipment/arrows).
      it: Colpisce più forte di un arco e si può portare già carica. Tira [quadrelli](equipment/arrows).

  - key: energy-pistol
    name: { en: Energy Pistol, it: Pistola energetica }
    icon: ray-gun
    system: { damage: d8, form: pistol, damageType: energy, cost: 150 }
    description:
      en: The spacer's usual sidearm. It fires a bright, searing bolt.
      it: L'arma da fianco più comune tra gli spaziali. Spara un dardo luminoso e rovente.

  - key: energy-rifle
    name: { en: Energy Rifle, it: Fucile a energia }
    icon: p90
    system: { damage: 3d10, form: rifle, damageType: energy, cost: 200, slots: 2 }
    description:
      en: A military rifle whose rapid pulses seldom do little harm.
      it: Un fucile militare a impulsi rapidi, che di rado fa poco danno.

  - key: flechette-pistol
    name: { en: Flechette Pistol, it: Pistola Flechette }
    icon: luger
    system: { damage: d6, form: pistol, damageType: kinetic, cost: 200, tags: [silent] }
    description:
      en: Spits a cluster of steel needles with a hiss.
      it: Sputa con un sibilo una rosa di aghi d'acciaio.

  - key: flechette-rifle
    name: { en: Flechette Rifle, it: Fucile Flechette }
    icon: steyr-aug
    system: { damage: d8, form: rifle, damageType: kinetic, cost: 300, slots: 2, tags: [silent] }
    description:
      en: A long needle gun, favoured by hunters of game and of people.
      it: Un'arma lunga ad aghi, amata dai cacciatori di selvaggina e di taglie.

  - key: gyrojet-pistol
    name: { en: Gyrojet Pistol, it: Pistola Gyrojet }
    icon: tec-9
    system: { damage: d8, form: pistol, damageType: kinetic, cost: 500, tags: [recoilless] }
    description:
      en: Fires tiny rockets, so it will not set you spinning in zero gravity.
      it: Spara minuscoli razzi, quindi non ti fa roteare a gravità zero.

  - key: gyrojet-rifle
    name: { en: Gyrojet Rifle, it: Fucile Gyrojet }
    icon: bolter-gun
    system: { damage: d10, form: rifle, damageType: kinetic, cost: 1300, slots: 2, tags: [recoilless] }
    description:
      en: A rifle for rocket rounds, made for fighting on the outside of a hull.
      it: Un fucile a microrazzi, fatto per combattere all'esterno di uno scafo.

  - key: incinerator
    name: { en: Incinerator, it: Inceneritore }
    icon: flamethrower
    system: { damage: 2d8, form: rifle, damageType: energy, cost: 65, slots: 2, tags: [blast] }
    description:
      en: Throws a sheet of burning fuel. Think twice aboard a ship.
      it: Proietta una cortina di combustibile in fiamme. Pensaci due volte a bordo di una nave.

  - key: projectile-pistol
    name: { en: Projectile Pistol, it: Pistola a proiettili }
    icon: pistol-gun
    system: { damage: d8, form: pistol, damageType: kinetic, cost: 70 }
    description:
      en: Cheap, loud, and repairable on any world.
      it: Economica, rumorosa e riparabile su qualsiasi mondo.

  - key: projectile-rifle
    name: { en: Projectile Rifle, it: Fucile a proiettili }
    icon: ak47
    system: { damage: d10, form: rifle, damageType: kinetic, cost: 140, slots: 2 }
    description:
      en: The plain slug thrower of colonists and militias.
      it: Il classico fucile di coloni e milizie.

  - key: shotgun
    name: { en: Shotgun, it: Fucile da caccia }
    icon: sawed-off-shotgun
    system: { damage: d8, form: rifle, damageType: kinetic, cost: 60, slots: 2 }
    description:
      en: Kept behind bars and beside airlocks across the Five Galaxies.
      it: Lo trovi dietro i banconi e accanto ai portelli di tutte le Cinque Galassie.

  - key: stun-pistol
    name: { en: Stun Pistol, it: Pistola stordente }
    icon: zat-gun
    system: { damage: d8, form: pistol, damageType: energy, cost: 160, tags: [stun] }
    description:
      en: For bounties that are worth more alive. Its damage is still real.
      it: Per le taglie che valgono di più da vive. Il danno è comunque reale.

  - key: stun-rifle
    name: { en: Stun Rifle, it: Fucile stordente }
    icon: famas
    system: { damage: d10, form: rifle, damageType: energy, cost: 300, slots: 2, tags: [stun] }
    description:
      en: A riot gun whose charge can drop a large animal. Its damage is still real.
      it: Un'arma antisommossa capace di atterrare un grosso animale. Il danno è comunque reale.
