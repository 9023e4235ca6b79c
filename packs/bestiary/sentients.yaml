type: creature
entries:
  - key: black-destroyer
    name: { en: Black Destroyer, it: Distruttore Nero }
    icon: saber-toothed-cat-head
    size: 2
    system:
      hp: 6
      armor: 0
      abilities: { str: 12, dex: 16, wil: 16 }
    description:
      en: A giant black panther, with an unsettling, thoughtful stare.
      it: Una gigantesca pantera nera, dall'inquietante sguardo pensoso.
    notes:
      en: This spacefaring cat is at least as intelligent as a human. It stalks, then pounces. Open with the Clash of Wills.
      it: Questo felino dello spazio è intelligente almeno quanto un umano. Bracca la preda, poi balza. Apri con lo Scontro di volontà.
    items:
      - key: claws
        name: { en: Claws, it: Artigli }
        icon: claw-slashes
        system: { damage: d6, form: melee, damageType: kinetic }
        description:
          en: It springs from hiding and rakes its prey.
          it: Balza dall'ombra e dilania la preda.
      - key: clash-of-wills
        name: { en: Clash of Wills, it: Scontro di volontà }
        icon: beast-eye
        system: { damage: "", form: special, damageType: mental, save: wil, inflicts: cowed }
        description:
          en: |-
            It locks eyes with its prey and bears down on its mind.
            House rule: it is a mental attack, so a Mindshield stops it.
          it: |-
            Fissa la preda negli occhi e ne schiaccia la volontà.
            Regola della casa: è un attacco mentale, quindi uno Scudo mentale lo ferma.
        effect:
          en: Its attacks on the victim are enhanced for the rest of the fight.
          it: I suoi attacchi contro la vittima sono potenziati per il resto dello scontro.

  - key: floater
    name: { en: Floater, it: Fluttuante }
    icon: jellyfish
    size: 3
    system:
      hp: 8
      armor: 3
      abilities: { str: 12, dex: 16, wil: 18 }
    description:
      en: An enormous jellyfish from the clouds of a gas giant, drifting calmly.
      it: Un'enorme medusa, nata tra le nubi di un gigante gassoso, che fluttua placida.
    notes:
      en: It is peaceful unless provoked. A master psion, it can speak with anyone, and would rather use its mind than its tentacles.
      it: È pacifico se non viene provocato. Maestro psionico, sa parlare con chiunque e preferisce la mente ai tentacoli.
    items:
      - key: tentacles
        name: { en: Tentacles, it: Tentacoli }
        icon: floating-tentacles
        system: { damage: d6, form: melee, damageType: crushing, tags: [crusher] }
        description:
          en: They coil around a victim and tighten.
          it: Si avvolgono attorno alla vittima e stringono.
        effect:
          en: The victim is crushed, armor and all.
          it: La vittima viene stritolata con tutta l'armatura.
      - key: mind-attack
        name: { en: Mind Attack, it: Attacco Mentale }
        icon: psychic-waves
        system: { damage: "", form: special, damageType: mental, save: wil }
        description:
          en: |
            A wave of alien thought.
            House rule: on a failure, the referee picks one of its talents to take effect.
          it: |
            Un'ondata di pensiero alieno.
            Regola della casa: se il tiro fallisce, l'arbitro sceglie quale dei suoi talenti ha effetto.
        effect:
          en: One of the floater's talents takes hold of the victim.
          it: Uno dei talenti del fluttuante fa presa sulla vittima.
      - key: crusher
        name: { en: Crusher, it: Schiacciatore }
        icon: crush
        system: { damage: "", form: special, damageType: crushing }
        description:
          en: Its tentacles are strong enough to crush a human in combat armor.
          it: I suoi tentacoli sono tanto forti da stritolare un umano in armatura da combattimento.
      - copy: talents/thought-control
      - copy: talents/xenoglossy
      - copy: talents/psychokinesis

  - key: krillik
    name: { en: Krillik, it: Krillik }
    icon: horned-reptile
    system:
      hp: 4
      armor: 1
      abilities: { str: 13, dex: 12, wil: 10 }
    description:
      en: A scaled, reptilian humanoid with a staff and a heavy tail.
      it: Un umanoide rettiliano coperto di scaglie, con un bastone e una coda massiccia.
    notes:
      en: Krilliks live for clan and family, and will die for them. They prefer the staff, though the tail is deadlier.
      it: I krillik vivono per il clan e la famiglia, e sono pronti a morire per loro. Preferiscono il bastone, anche se la coda è più letale.
    items:
      - key: staff
        name: { en: Staff, it: Bastone }
        icon: bo
        system: { damage: d8, form: melee, damageType: crushing }
        description:
          en: The weapon that it reaches for first.
          it: La prima arma a cui ricorre.
      - key: claws
        name: { en: Claws, it: Artigli }
        icon: claws
        system: { damage: d6, form: melee, damageType: kinetic }
        description:
          en: For when it has lost its staff.
          it: Per quando ha perso il bastone.
      - key: tail
        name: { en: Tail, it: Coda }
        icon: reptile-tail
        system: { damage: d10, form: melee, damageType: crushing, tags: [crusher] }
        description:
          en: |
            A devastating sweep.
            House rule: critical damage from it breaks bones.
          it: |
            Una spazzata devastante.
            Regola della casa: il suo danno critico spezza le ossa.
        effect:
          en: The blow breaks the victim's bones.
          it: Il colpo spezza le ossa della vittima.
