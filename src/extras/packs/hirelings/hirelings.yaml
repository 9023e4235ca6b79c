type: plerion-extras.denizen
entries:
  - key: torchbearer
    name: { en: Torchbearer, it: Portatorcia }
    icon: torch
    ally: true
    system: { hp: 3, damage: "", wage: 2 }
    description:
      en: Holds the light, and would rather not hold anything else.
      it: Regge la luce, e preferirebbe non reggere altro.
    items:
      - { copy: dungeon-gear/light-weapon, name: { en: Knife, it: Coltello }, system: { equipped: true } }

  - key: guide
    name: { en: Guide, it: Guida }
    icon: compass
    ally: true
    system: { hp: 6, damage: "", wage: 5 }
    description:
      en: Knows the way there, and usually the way back.
      it: Conosce la strada per andare e, di solito, per tornare.
    items:
      - { copy: dungeon-gear/light-weapon, name: { en: Knife, it: Coltello }, system: { equipped: true } }
      - { copy: dungeon-gear/lantern }
      - { copy: dungeon-gear/rope }

  - key: light-soldier
    name: { en: Light Soldier, it: Fante leggero }
    icon: spears
    ally: true
    system: { hp: 12, damage: "", wage: 20 }
    description:
      en: Will hold a doorway while the pay lasts.
      it: Tiene una porta finché dura la paga.
    items:
      - { copy: dungeon-gear/martial-weapon, name: { en: Spear, it: Lancia }, system: { equipped: true } }
      - { copy: dungeon-gear/shield, system: { equipped: true } }
      - { copy: dungeon-gear/light-armor, system: { equipped: true } }

  - key: expert
    name: { en: Expert, it: Esperto }
    icon: archer
    ally: true
    system: { hp: 6, damage: "", wage: 20, skills: [awareness, decipher, lore, survival] }
    description:
      en: "Has four skills. House rule: these are a suggestion, so change them to suit the job."
      it: "Ha quattro abilità. Regola della casa: queste sono un suggerimento, da adattare all'incarico."
    items:
      - { copy: dungeon-gear/light-weapon, name: { en: Dagger, it: Pugnale } }
      - { copy: dungeon-gear/bow, system: { equipped: true } }

  - key: heavy-soldier
    name: { en: Heavy Soldier, it: Fante pesante }
    icon: visored-helm
    ally: true
    system: { hp: 18, damage: "", wage: 60 }
    description:
      en: A wall with a daily rate.
      it: Un muro pagato a giornata.
    items:
      - { copy: dungeon-gear/full-armor, system: { equipped: true } }
      - { copy: dungeon-gear/great-weapon, name: { en: Halberd, it: Alabarda } }
      - { copy: dungeon-gear/martial-weapon, name: { en: Sword, it: Spada }, system: { equipped: true } }
      - { copy: dungeon-gear/shield, system: { equipped: true } }
      - { copy: dungeon-gear/light-weapon, name: { en: Dagger, it: Pugnale } }
