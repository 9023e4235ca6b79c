type: creature
entries:
  - key: arachnid-drone
    name: { en: Arachnid Drone, it: Drone Aracnide }
    icon: long-legged-spider
    system:
      hp: 6
      armor: 1
      abilities: { str: 12, dex: 14, wil: 10 }
    description:
      en: An eight-legged thing in hard chitin, as big as a large dog. It is seldom alone.
      it: Un essere a otto zampe coperto di dura chitina, grande come un grosso cane. Di rado è solo.
    notes:
      en: "Drones share one hive mind, ruled by the [queen](bestiary/arachnid-queen): what one finds, the colony knows. They poison their prey to digest it at leisure."
      it: "I droni condividono una mente alveare guidata dalla [regina](bestiary/arachnid-queen): ciò che uno scopre, lo sa tutta la colonia. Avvelenano la preda per digerirla con calma."
    items:
      - key: sharp-legs
        name: { en: Sharp Legs, it: Gambe-rasoio }
        icon: scythe
        system: { damage: d6, form: melee, damageType: kinetic }
        description:
          en: It rears up and stabs with its front legs.
          it: Si impenna e trafigge con le zampe anteriori.
      - key: fangs
        name: { en: Fangs, it: Zanne }
        icon: fangs
        system: { damage: d6, form: melee, damageType: kinetic, tags: [poison], venom: paralysing }
        description:
          en: |-
            Its venom keeps prey still and fresh.
            House rule: the paralysis lasts 1d6 hours.
          it: |-
            Il suo veleno tiene la preda ferma e fresca.
            Regola della casa: la paralisi dura 1d6 ore.
        effect:
          en: The victim cannot move, and hallucinates.
          it: La vittima non può muoversi e ha allucinazioni.

  - key: arachnid-queen
    name: { en: Arachnid Queen, it: Regina Aracnide }
    icon: spider-face
    size: 2
    system:
      hp: 8
      armor: 2
      abilities: { str: 14, dex: 10, wil: 14 }
    description:
      en: An arachnid the size of three drones, dragging a huge sac that never stops laying eggs.
      it: Un aracnide grande quanto tre droni, che trascina un'enorme sacca da cui escono uova senza sosta.
    notes:
      en: Hers is the only mind of its own in the colony. If she is attacked, 2d6 [Arachnid Drones](bestiary/arachnid-drone) defend her.
      it: La sua è l'unica mente autonoma della colonia. Se viene attaccata, la difendono 2d6 [Droni Aracnidi](bestiary/arachnid-drone).
    items:
      - key: acid-spit
        name: { en: Acid Spit, it: Sputo acido }
        icon: goo-spurt
        system: { damage: d8, form: special, damageType: energy, tags: [poison], venom: paralysing }
        description:
          en: |
            A jet of burning venom.
            House rule: it works as a drone's does, and paralyses for 1d6 hours.
          it: |
            Un getto di veleno corrosivo.
            Regola della casa: agisce come quello dei droni, e paralizza per 1d6 ore.
        effect:
          en: The victim cannot move, and hallucinates.
          it: La vittima non può muoversi e ha allucinazioni.
