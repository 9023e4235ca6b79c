# The source lists no foes. These are house values, on the scale of its hirelings.
type: plerion-extras.denizen
entries:
  - key: goblin
    name: { en: Goblin, it: Goblin }
    icon: goblin-head
    system: { hp: 3, damage: d6, xp: 10 }
    description:
      en: Small, loud and never alone.
      it: Piccolo, chiassoso e mai solo.

  - key: wolf
    name: { en: Wolf, it: Lupo }
    icon: wolf-head
    system: { hp: 6, damage: d6, xp: 20, skills: [awareness, stealth] }
    description:
      en: It waits for someone to fall behind.
      it: Aspetta che qualcuno resti indietro.

  - key: skeleton
    name: { en: Skeleton, it: Scheletro }
    icon: skeleton
    system: { hp: 6, hide: 1, damage: d6+1, magical: true, xp: 30 }
    description:
      en: It still keeps the watch that it died on.
      it: Monta ancora la guardia in cui è morto.

  - key: ogre
    name: { en: Ogre, it: Ogre }
    icon: ogre
    system: { hp: 18, hide: 1, damage: d6+2, xp: 80 }
    description:
      en: Hungry, and open to offers.
      it: Affamato e aperto alle offerte.

  - key: ice-golem
    name: { en: Ice Golem, it: Golem di ghiaccio }
    icon: ice-golem
    system: { hp: 24, hide: 2, damage: 2d6, magical: true, xp: 150 }
    description:
      en: Fire is just the thing against it.
      it: Contro di lui il fuoco è proprio quel che ci vuole.

  - key: demon
    name: { en: Demon, it: Demone }
    icon: daemon-skull
    system: { hp: 30, hide: 2, damage: 2d6+2, magical: true, xp: 200, skills: [deception, lore] }
    description:
      en: It would much rather make a deal.
      it: Preferirebbe di gran lunga fare un patto.
