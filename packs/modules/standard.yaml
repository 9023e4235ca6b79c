folder: standard
type: module
entries:
  - key: main-reactor
    name: { en: Main Reactor, it: Reattore principale }
    icon: reactor
    system: { role: reactor, standard: true, cost: 0, slots: 0 }
    description:
      en: |-
        Powers the ship. It comes with every starship.
        House rule: it takes no slot. While it is down, and no [secondary reactor](modules/secondary-reactor) is working, the crew can only mend things, fight fires and call off what they have started.
      it: |-
        Dà energia alla nave. È di serie su ogni astronave.
        Regola della casa: non occupa spazi. Finché è fuori uso, e non c'è un [reattore secondario](modules/secondary-reactor) in funzione, l'equipaggio può solo riparare, spegnere incendi e interrompere ciò che ha avviato.

  - key: sub-light-drive
    name: { en: Sub-light Drive, it: Motore sub-luce }
    icon: rocket-thruster
    system: { role: sub-light, standard: true, cost: 0, slots: 0 }
    description:
      en: |-
        Takes the ship from world to world within a system. It comes with every starship.
        House rule: it takes no slot. While it is down, the ship cannot dodge, ram or boost its engines.
      it: |-
        Porta la nave da un mondo all'altro dello stesso sistema. È di serie su ogni astronave.
        Regola della casa: non occupa spazi. Finché è fuori uso, la nave non può schivare, speronare né potenziare i motori.

  - key: life-support
    name: { en: Life Support, it: Supporto vitale }
    icon: water-recycling
    system: { role: life-support, standard: true, cost: 0, slots: 0 }
    description:
      en: |-
        Keeps the air fresh and the water clean. It comes with every starship.
        House rule: it takes no slot. While it works, living expenses cover the meals aboard. A day without it deprives whoever has no sealed suit.
      it: |-
        Mantiene pulite aria e acqua. È di serie su ogni astronave.
        Regola della casa: non occupa spazi. Finché funziona, le spese di mantenimento coprono i pasti a bordo. Un giorno senza rende deprivato chi non ha una tuta sigillata.
