folder: facilities
type: module
entries:
  - key: cargo-bay
    name: { en: Cargo Bay, it: Stiva }
    icon: cargo-crane
    system: { cost: 3000000, slots: 2 }
    description:
      en: A hold with loading doors and a hoist. The goods in it still take 1 load for every 100 t.
      it: Un vano con portelloni e paranco. Le merci che contiene occupano comunque 1 di carico ogni 100 t.

  - key: crew-quarters
    name: { en: Crew Quarters, it: Alloggi dell'equipaggio }
    icon: bunk-beds
    system: { cost: 3000000, slots: 2 }
    description:
      en: A cabin each and a mess table, in place of cots in a corridor. The crew takes no load, with or without it.
      it: Una cabina a testa e una mensa, invece di brande in corridoio. L'equipaggio non occupa carico, con o senza questo modulo.

  - key: cryogenic-stasis-chambers
    name: { en: Cryogenic/Stasis Chambers, it: Camere criogeniche/di stasi }
    icon: cryo-chamber
    system: { role: stasis, cost: 3000000, slots: 2 }
    description:
      en: |-
        Everyone aboard can sleep the voyage away, and wake no older with the stores untouched.
        House rule: the sleepers pay no living expenses either.
      it: |-
        Tutti a bordo possono passare il viaggio dormendo, e svegliarsi con la stessa età e le scorte intatte.
        Regola della casa: chi dorme non paga nemmeno le spese di mantenimento.

  - key: escape-pod
    name: { en: Escape Pod, it: Capsula di salvataggio }
    icon: apollo-capsule
    system: { role: escape-pod, cost: 1000000, slots: 1 }
    description:
      en: |-
        The way off a dying ship. It steers itself, slowly, to the closest world with air.
        House rule: it enhances the DEX save to get clear of a wreck or a self-destruct.
      it: |-
        La via di fuga da una nave condannata. Si dirige da sé, lentamente, al mondo più vicino che abbia un'aria respirabile.
        Regola della casa: potenzia il tiro salvezza su DES per scampare a un relitto o a un'autodistruzione.

  - key: flight-deck-or-shuttle-bay
    name: { en: Flight Deck or Shuttle Bay, it: Molo Shuttle }
    icon: airplane-departure
    system: { cost: 3000000, slots: 2 }
    description:
      en: A hangar for smaller craft. Each one is an actor of its own, bought separately.
      it: Un hangar per mezzi più piccoli. Ognuno è un attore a sé, da comprare a parte.

  - key: laboratory-or-science-facility
    name: { en: Laboratory or Science Facility, it: Laboratorio o struttura scientifica }
    icon: microscope
    system: { cost: 1000000, slots: 1 }
    description:
      en: Benches and instruments for studying what the crew brings back. Make it a general lab, or name its field.
      it: Banchi e strumenti per studiare ciò che l'equipaggio porta a bordo. Può essere generico, oppure scegline la disciplina.

  - key: passenger-quarters
    name: { en: Passenger Quarters, it: Ponte Passeggeri }
    icon: bed
    system: { cost: 3000000, slots: 2 }
    description:
      en: Cabins and a lounge fit for paying guests. Every 2 passengers still take 1 load.
      it: Cabine e un salone degni di ospiti paganti. Ogni 2 passeggeri occupano comunque 1 di carico.

  - key: sickbay
    name: { en: Sickbay, it: Infermeria }
    icon: health-capsule
    system: { role: sickbay, cost: 1000000, slots: 1 }
    description:
      en: As the clock advances, each patient regains 1d6 STR an hour, and all of it after 24 hours.
      it: Con il passare del tempo ogni paziente recupera 1d6 FOR all'ora, e tutta dopo 24 ore.
