folder: melee-weapons
type: weapon
entries:
  - key: boarding-blade
    name: { en: Boarding Blade, it: Lama da abbordaggio }
    icon: bowie-knife
    system: { damage: d6, form: melee, damageType: kinetic, cost: 50, tags: [hidden] }
    description:
      en: A short blade for corridors and airlocks, where a stray shot could hole the hull.
      it: Una lama corta per corridoi e camere stagne, dove un colpo vagante bucherebbe lo scafo.

  - key: brass-knuckles
    name: { en: Brass Knuckles, it: Tirapugni }
    icon: brass-knuckles
    system: { damage: 2d4, form: melee, damageType: crushing, cost: 40 }
    description:
      en: Weighted rings that settle arguments in starport bars.
      it: Anelli appesantiti che chiudono le discussioni nei bar degli spazioporti.

  - key: chainsaw
    name: { en: Chainsaw, it: Motosega }
    icon: chainsaw
    system: { damage: d10, form: melee, damageType: kinetic, cost: 200, slots: 2, tags: [silent] }
    description:
      en: A powered saw with a whispering motor, as good on jungle as on what lives there.
      it: Una sega dal motore appena udibile, buona per la giungla e per ciò che la abita.

  - key: dagger-cudgel-sickle-staff
    name: { en: "Dagger, Cudgel, Sickle, Staff, etc", it: "Pugnale, randello, falce, bastone, ecc" }
    icon: plain-dagger
    system: { damage: d6, form: melee, damageType: kinetic, cost: 5, tags: [hidden] }
    description:
      en: |
        Any light hand weapon. Rename it to the one you carry.
        House rule: for a blunt one, set the damage type to crushing.
      it: |
        Una qualsiasi arma leggera. Rinominala con quella che porti.
        Regola della casa: se è un'arma da botta, imposta il danno su schiacciante.

  - key: electrowhip
    name: { en: Electrowhip, it: Elettrofrusta }
    icon: electric-whip
    system: { damage: d8, form: melee, damageType: energy, cost: 200, tags: [stun] }
    description:
      en: A live cable that lashes out past arm's length.
      it: Un cavo sotto tensione che colpisce oltre la portata del braccio.

  - key: force-sword
    name: { en: Force Sword, it: Spada a energia }
    icon: energy-sword
    system: { damage: 2d8, form: melee, damageType: energy, cost: null }
    description:
      en: "A blade of contained energy. It has no price: one is found, won or inherited."
      it: "Una lama di energia confinata. Non ha prezzo: si trova, si conquista o si eredita."

  - key: halberd-war-hammer-long-sword-battle-axe
    name:
      {
        en: "Halberd, War Hammer, Long Sword, Battle Axe, etc",
        it: "Alabarda, martello da guerra, spada lunga, ascia da battaglia, ecc",
      }
    icon: halberd
    system: { damage: d10, form: melee, damageType: kinetic, cost: 20, slots: 2 }
    description:
      en: |
        Any heavy hand weapon. Rename it to the one you carry.
        House rule: for a blunt one, set the damage type to crushing.
      it: |
        Una qualsiasi arma pesante da mischia. Rinominala con quella che porti.
        Regola della casa: se è un'arma da botta, imposta il danno su schiacciante.

  - key: monofilament-blade
    name: { en: Monofilament Blade, it: Lama monofilamento }
    icon: katana
    system: { damage: 2d8, form: melee, damageType: kinetic, cost: 2500 }
    description:
      en: Its edge is one molecule wide. Sheathe it with care.
      it: Il filo è largo una molecola. Rinfoderala con cautela.

  - key: spear-sword-mace-axe-flail
    name: { en: "Spear, Sword, Mace, Axe, Flail, etc", it: "Lancia, spada, mazza, ascia, flagello, ecc" }
    icon: broadsword
    system: { damage: d8, form: melee, damageType: kinetic, cost: 10 }
    description:
      en: |
        Any one-handed weapon of war. Rename it to the one you carry.
        House rule: for a blunt one, set the damage type to crushing.
      it: |
        Una qualsiasi arma da guerra a una mano. Rinominala con quella che porti.
        Regola della casa: se è un'arma da botta, imposta il danno su schiacciante.

  - key: staff
    name: { en: Staff, it: Bastone }
    icon: bo
    system: { damage: d8, form: melee, damageType: crushing, cost: 50 }
    description:
      en: A balanced fighting pole that can pass for a walking stick.
      it: Un'asta da combattimento ben bilanciata, che può passare per un bastone da viaggio.

  - key: stun-baton
    name: { en: Stun Baton, it: Bastone stordente }
    icon: telescopic-baton
    system: { damage: d6, form: melee, damageType: energy, cost: 100, tags: [stun] }
    description:
      en: "The port guard's tool: a club with a shock in its tip."
      it: "Lo strumento delle guardie portuali: un manganello con una scarica in punta."
