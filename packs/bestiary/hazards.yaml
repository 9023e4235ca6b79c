type: creature
entries:
  - key: chuvoid
    name: { en: Chuvoid, it: Ciuvoide }
    icon: venus-flytrap
    size: 2
    system:
      hp: 5
      armor: 0
      abilities: { str: 10, dex: 12, wil: 6 }
    description:
      en: A spiny plant with pods big enough to hold a person.
      it: Una pianta spinosa, con baccelli tanto grandi da contenere una persona.
    notes:
      en: It is a carnivore. It swallows whole whatever comes near a pod, and throws spines to defend itself.
      it: È carnivora. Inghiotte intero ciò che si avvicina a un baccello, e per difendersi lancia spine.
    items:
      - key: spine
        name: { en: Spine, it: Spine }
        icon: thorned-arrow
        system: { damage: d6, form: special, damageType: kinetic }
        description:
          en: It throws a volley of spines at whatever hurts it.
          it: Lancia una raffica di spine contro ciò che la ferisce.
      - key: poisonous-thorns
        name: { en: Poisonous Thorns, it: Spine velenose }
        icon: thorny-vine
        system: { damage: "", form: special, damageType: kinetic, tags: [poison], venom: lethal, save: str }
        description:
          en: |
            One scratch is enough.
            House rule: a STR save resists the poison. It kills in 10 minutes unless a healing kit, Mending or a sickbay treats it.
          it: |
            Basta un graffio.
            Regola della casa: un tiro salvezza su FOR permette di resistere al veleno, che uccide in 10 minuti se non lo si cura con un kit medico, con il Risanamento o in infermeria.
        effect:
          en: The victim dies within minutes unless treated.
          it: La vittima muore in pochi minuti se non viene curata.

  - key: combat-robot
    name: { en: Combat Robot, it: Robot da combattimento }
    icon: spider-bot
    system:
      hp: 5
      armor: 3
      abilities: { str: 14, dex: 12, wil: 10 }
      machine: true
      immune: [mental]
      vulnerable: [kinetic]
    description:
      en: A war machine on insect legs, with a gun for an arm. It crosses any ground and climbs any surface.
      it: Una macchina da guerra su zampe d'insetto, con un'arma al posto di un braccio. Supera ogni terreno e ogni superficie.
    notes:
      en: Once it has a target, it never gives up. It has no mind to tamper with, but kinetic weapons tear it apart.
      it: Acquisito un bersaglio, non si ferma più. Non ha una mente da manipolare, ma le armi cinetiche lo fanno a pezzi.
    items:
      - key: rifled-arm
        name: { en: Rifled Arm, it: Braccio armato }
        icon: gunshot
        system: { damage: d8, form: rifle, damageType: kinetic }
        description:
          en: A built-in gun that tracks one target at a time.
          it: Un'arma integrata che segue un bersaglio alla volta.

  - key: ooze
    name: { en: Ooze, it: Melma }
    icon: transparent-slime
    system:
      hp: 8
      armor: 0
      abilities: { str: 14, dex: 16, wil: 12 }
      immune: [crushing]
      vulnerable: [energy]
    description:
      en: A single giant cell, surprisingly quick, that puts out tendrils as it needs them.
      it: Un'unica cellula gigante, sorprendentemente rapida, che estende viticci quando le servono.
    notes:
      en: "Crushing blows do nothing to it, but energy weapons sear it. In mortal danger it bursts out in acid: let the crew see it swell first."
      it: "I colpi schiaccianti non le fanno nulla, ma le armi a energia la bruciano. In pericolo di morte sprizza acido: lascia che l'equipaggio la veda prima gonfiarsi."
    items:
      - key: tendrils
        name: { en: Tendrils, it: Viticci }
        icon: curled-tentacle
        system: { damage: d8, form: melee, damageType: crushing }
        description:
          en: They lash out from any side of its body.
          it: Scattano da qualsiasi lato del corpo.
      - key: toxic-splash
        name: { en: Toxic Splash, it: Spruzzo velenoso }
        icon: goo-explosion
        system: { damage: "", form: special, damageType: energy, inflicts: critical }
        description:
          en: "Only in mortal danger: a spray of strong acid that deals critical damage at once, with no save."
          it: "Solo in pericolo di morte: uno spruzzo di potente acido che infligge subito danno critico, senza tiro salvezza."

  - key: vermid
    name: { en: Vermid, it: Vermide }
    icon: centipede
    system:
      hp: 6
      armor: 3
      abilities: { str: 12, dex: 10, wil: 8 }
      numberAppearing: 2d6
      resistant: [energy]
    description:
      en: A centipede as big as a dog, in glossy chitin, at home in vacuum.
      it: Un centopiedi grande come un cane, dalla chitina lucida, a suo agio nel vuoto.
    notes:
      en: Vermids infest asteroids and moons in packs of 2d6, and attack on sight. Their shells shrug off energy weapons.
      it: I vermidi infestano asteroidi e lune in branchi di 2d6, e attaccano a vista. Il loro guscio resiste alle armi a energia.
    items:
      - key: bite
        name: { en: Bite, it: Morso }
        icon: insect-jaws
        system: { damage: d6, form: melee, damageType: kinetic }
        description:
          en: Its mandibles clamp onto a leg or a suit seam.
          it: Le mandibole si serrano su una gamba o sulla giuntura di una tuta.
      - key: claws
        name: { en: Claws, it: Artigli }
        icon: triple-claws
        system: { damage: d8, form: melee, damageType: kinetic }
        description:
          en: Rows of hooks, made for digging through rock.
          it: File di uncini, fatti per scavare la roccia.
