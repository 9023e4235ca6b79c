folder: arms
type: plerion-extras.gear
entries:
  - key: light-weapon
    name: { en: Light Weapon, it: Arma leggera }
    icon: plain-dagger
    system: { kind: melee, grip: either, damage: d6, price: 10 }
    description:
      en: A dagger, short sword or hand axe. Held in the other hand, it lets you roll an attack's damage again, once.
      it: Pugnale, spada corta o accetta. Tenuta nell'altra mano, fa tirare di nuovo, una volta, il danno di un attacco.

  - key: martial-weapon
    name: { en: Martial Weapon, it: Arma da guerra }
    icon: broadsword
    system: { kind: melee, grip: main, damage: d6+1, price: 30 }
    description:
      en: A long sword, battle axe or spear. It needs your main hand.
      it: Spada lunga, ascia da battaglia o lancia. Richiede la mano principale.

  - key: great-weapon
    name: { en: Great Weapon, it: Arma a due mani }
    icon: halberd
    system: { kind: melee, grip: both, damage: d6+2, price: 40 }
    description:
      en: A two-handed sword or axe, a halberd, scythe or pike.
      it: Spadone, ascia a due mani, alabarda, falce o picca.

  - key: short-bow
    name: { en: Short Bow, it: Arco corto }
    icon: pocket-bow
    system: { kind: ranged, grip: both, damage: d6, price: 10 }
    description:
      en: Or anything as light that takes both hands.
      it: Oppure qualcosa di altrettanto leggero che richieda due mani.

  - key: sling
    name: { en: Sling, it: Fionda }
    icon: sling
    system: { kind: ranged, grip: either, damage: d6, price: 10 }
    description:
      en: "It costs and hits as a short bow does. House rule: it takes one hand."
      it: "Costa e colpisce come un arco corto. Regola della casa: occupa una sola mano."

  - key: bow
    name: { en: Bow, it: Arco }
    icon: bow-arrow
    system: { kind: ranged, grip: both, damage: d6+1, price: 40 }
    description:
      en: Or a crossbow.
      it: Oppure una balestra.

  - key: pistol
    name: { en: Pistol, it: Pistola }
    icon: blunderbuss
    system: { kind: ranged, grip: either, damage: d6+1, price: 40 }
    description:
      en: "It costs and hits as a bow does. House rule: it takes one hand."
      it: "Costa e colpisce come un arco. Regola della casa: occupa una sola mano."

  - key: heavy-bow
    name: { en: Heavy Bow, it: Arco pesante }
    icon: crossbow
    system: { kind: ranged, grip: both, damage: d6+2, price: 50 }
    description:
      en: Or a musket or a hand ballista. You must stand still to shoot.
      it: Oppure un moschetto o una balista a mano. Per tirare devi stare fermo.

  - key: light-armor
    name: { en: Light Armor, it: Armatura leggera }
    icon: leather-armor
    system: { kind: armor, armor: 1, price: 30 }
    description:
      en: Leather, quilting or a short coat of mail.
      it: Cuoio, imbottitura o una corta cotta di maglia.

  - key: full-armor
    name: { en: Full Armor, it: Armatura completa }
    icon: breastplate
    system: { kind: armor, armor: 2, heavy: true, price: 60 }
    description:
      en: It comes with a helmet, and makes it very hard to run, sneak or swim.
      it: Comprende l'elmo, e rende molto difficile correre, muoversi in silenzio o nuotare.

  - key: shield
    name: { en: Shield, it: Scudo }
    icon: round-shield
    system: { kind: shield, armor: 1, price: 10 }
    description:
      en: It adds to any armor, and takes a hand.
      it: Si somma a ogni armatura e occupa una mano.
