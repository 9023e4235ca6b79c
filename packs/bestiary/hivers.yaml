type: creature
entries:
  - key: hiver-drone
    name: { en: "Hiver, Drone", it: "Arniante, Drone" }
    icon: fly
    system:
      hp: 3
      armor: 1
      abilities: { str: 10, dex: 12, wil: 8 }
    description:
      en: An upright insect with the great eyes of a fly, keeping its distance and watching.
      it: Un insetto eretto dai grandi occhi di mosca, che osserva tenendosi a distanza.
    notes:
      en: Drones are the hive's scouts, and rarely start a fight. At any danger they call the [warriors](bestiary/hiver-warrior).
      it: I droni sono gli esploratori dell'alveare e di rado attaccano. Al primo pericolo chiamano i [guerrieri](bestiary/hiver-warrior).
    items:
      - key: claws
        name: { en: Claws, it: Artigli }
        icon: claws
        system: { damage: d6, form: melee, damageType: kinetic }
        description:
          en: A worker's claws, used when it is cornered.
          it: Artigli da operaio, usati quando non ha scampo.

  - key: hiver-warrior
    name: { en: "Hiver, Warrior", it: "Arniante, Guerriero" }
    icon: praying-mantis
    system:
      hp: 6
      armor: 2
      abilities: { str: 12, dex: 14, wil: 12 }
      numberAppearing: 2d6
    description:
      en: An armored, upright insect with an energy rifle, moving in step with its squad.
      it: Un insetto eretto e corazzato, con un fucile a energia, che si muove all'unisono con la squadra.
    notes:
      en: Warriors are as clever as humans, but obey their [queen](bestiary/hiver-queen). They fight at range, in squads of 2d6.
      it: I guerrieri sono intelligenti quanto gli umani, ma obbediscono alla [regina](bestiary/hiver-queen). Combattono a distanza, in squadre di 2d6.
    items:
      - key: energy-rifle
        name: { en: Energy Rifle, it: Fucile ad energia }
        icon: p90
        system: { damage: 3d10, form: rifle, damageType: energy }
        description:
          en: The attack of a warrior that is on its own.
          it: L'attacco di un guerriero rimasto solo.
      - key: team-strength
        name: { en: Team Strength, it: Forza di squadra }
        icon: ants
        system: { damage: 3d10, form: special, damageType: energy, tags: [enhanced] }
        description:
          en: The squad fires as one. Use this in place of the rifle while the warriors fight together.
          it: La squadra spara all'unisono. Usalo al posto del fucile finché i guerrieri combattono insieme.

  - key: hiver-queen
    name: { en: "Hiver, Queen", it: "Arniante, Regina" }
    icon: wasp-sting
    system:
      hp: 8
      armor: 3
      abilities: { str: 14, dex: 10, wil: 16 }
    description:
      en: A stately insect, lightly armed, whom every other hiver obeys at once.
      it: Un insetto maestoso, dalle armi leggere, a cui ogni altro arniante obbedisce all'istante.
    notes:
      en: She is cleverer than any human, and a skilled diplomat. She sends in her [warriors](bestiary/hiver-warrior) only if she or the hive is threatened, and bends opponents with psionics.
      it: È più intelligente di qualsiasi umano, e un'abile diplomatica. Manda all'attacco i [guerrieri](bestiary/hiver-warrior) solo se lei o l'alveare sono in pericolo, e piega gli avversari con la psionica.
    items:
      - key: personal-knife
        name: { en: Personal Knife, it: Coltello personale }
        icon: curvy-knife
        system: { damage: d4, form: melee, damageType: kinetic }
        description:
          en: A small blade, and her last resort.
          it: Una piccola lama, la sua ultima risorsa.
      - key: energy-pistol
        name: { en: Energy Pistol, it: Pistola ad energia }
        icon: ray-gun
        system: { damage: d8, form: pistol, damageType: energy }
        description:
          en: A sidearm, drawn when talk has failed.
          it: Un'arma da fianco, estratta quando le parole non bastano.
      - key: psionics
        name: { en: Psionics, it: Psionica }
        icon: psychic-waves
        system: { damage: "", form: special, damageType: mental, save: wil }
        description:
          en: She turns her thought control on one opponent.
          it: Usa il controllo del pensiero su un avversario.
        effect:
          en: The victim obeys her while she keeps up the mental contact.
          it: La vittima le obbedisce finché dura il contatto mentale.
      - copy: talents/thought-control
