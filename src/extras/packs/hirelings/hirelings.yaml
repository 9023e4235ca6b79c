type: plerion-extras.denizen
entries:
  - key: torchbearer
    name: { en: Torchbearer, it: Portatorcia }
    icon: torch
    system: { hp: 3, wage: 2 }
    description:
      en: Holds the light, and would rather not hold anything else.
      it: Regge la luce, e preferirebbe non reggere altro.
    items:
      - { copy: dungeon-gear/light-weapon, name: { en: Knife, it: Coltello }, equipped: true }

  - key: guide
    name: { en: Guide, it: Guida }
    icon: compass
    system: { hp: 6, wage: 5 }
    description:
      en: Knows the way there, and usually the way back.
      it: Conosce la strada per andare e, di solito, per tornare.
    items:
      - { copy: dungeon-gear/light-weapon, name: { en: Knife, it: Coltello }, equipped: true }
      - { copy: dungeon-gear/lantern }
      - { copy: dungeon-gear/rope }

  - key: light-soldier
    name: { en: Light Soldier, it: Fante leggero }
    icon: spears
    system: { hp: 12, wage: 20 }
    description:
      en: Will hold a doorway while the pay lasts.
      it: Tiene una porta finché dura la paga.
    items:
      - { copy: dungeon-gear/martial-weapon, name: { en: Spear, it: Lancia }, equipped: true }
      - { copy: dungeon-gear/shield, equipped: true }
      - { copy: dungeon-gear/light-armor, equipped: true }

  - key: expert
    name: { en: Expert, it: Esperto }
    icon: archer
    system: { hp: 6, wage: 20, skills: [awareness, decipher, lore, survival] }
    description:
      en: "Has four skills. House: these are a suggestion, so change them to suit the job."
      it: "Ha quattro abilità. Regola della casa: queste sono un suggerimento, da adattare all'incarico."
    items:
      - { copy: dungeon-gear/light-weapon, name: { en: Dagger, it: Pugnale } }
      - { copy: dungeon-gear/bow, equipped: true }

  - key: heavy-soldier
    name: { en: Heavy Soldier, it: Fante pesante }
    icon: visored-helm
    system: { hp: 18, wage: 60 }
    description:
      en: A wall with a daily rate.
      it: Un muro pagato a giornata.
    items:
      - { copy: dungeon-gear/full-armor, equipped: true }
      - { copy: dungeon-gear/great-weapon, name: { en: Halberd, it: Alabarda } }
      - { copy: dungeon-gear/martial-weapon, name: { en: Sword, it: Spada }, equipped: true }
      - { copy: dungeon-gear/shield, equipped: true }
      - { copy: dungeon-gear/light-weapon, name: { en: Dagger, it: Pugnale } }
