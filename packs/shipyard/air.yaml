folder: air
type: vehicle
entries:
  - key: air-balloon
    name: { en: Air Balloon, it: Mongolfiera }
    icon: air-balloon
    system:
      size: small
      terrain: air
      hp: 1
      armor: 0
      abilities: { int: 4, eng: 4, sys: 3 }
      price: 35000
      fuel: 0
    description:
      en: Silent, and goes where the wind does.
      it: Silenziosa, va dove va il vento.
    notes:
      en: "House rule: every value but the price. It needs no fuel."
      it: "Regola della casa: tutti i valori tranne il prezzo. Non ha bisogno di carburante."

  - key: drone
    name: { en: Drone, it: Drone }
    icon: delivery-drone
    system:
      size: small
      terrain: air
      hp: 2
      armor: 0
      abilities: { int: 6, eng: 14, sys: 14 }
      price: 200000
      fuel: 900
    description:
      en: A scout aircraft, flown from a console far away.
      it: Un ricognitore, pilotato da una console lontana.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 300 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 300 km."

  - key: grav-flyer
    name: { en: Grav Flyer, it: Velivolo antigravità }
    icon: ufo
    system:
      size: small
      terrain: air
      hp: 3
      armor: 0
      abilities: { int: 9, eng: 14, sys: 12 }
      price: 120000
      fuel: 1500
    description:
      en: An air car that hovers, and parks on any roof.
      it: Un'auto volante che resta sospesa e parcheggia su qualsiasi tetto.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 500 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 500 km."

  - key: helicopter
    name: { en: Helicopter, it: Elicottero }
    icon: helicopter
    system:
      size: medium
      terrain: air
      hp: 3
      armor: 0
      abilities: { int: 9, eng: 13, sys: 11 }
      price: 250000
      fuel: 2400
    description:
      en: Lands in any clearing, and is heard long before.
      it: Atterra in qualsiasi radura, e lo si sente molto prima.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 400 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 400 km."

  - key: jet-airplane
    name: { en: Jet Airplane, it: Aereo a reazione }
    icon: commercial-airplane
    system:
      size: medium
      terrain: air
      hp: 3
      armor: 0
      abilities: { int: 10, eng: 16, sys: 12 }
      price: 400000
      fuel: 6000
    description:
      en: Crosses a country in an hour, if there is a runway at each end.
      it: Attraversa un paese in un'ora, se c'è una pista a ogni capo.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 1000 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 1000 km."

  - key: jet-bike
    name: { en: Jet Bike, it: Moto a reazione }
    icon: aero-bike
    system:
      size: small
      terrain: air
      hp: 1
      armor: 0
      abilities: { int: 6, eng: 16, sys: 9 }
      price: 60000
      fuel: 450
    description:
      en: A saddle on a turbine.
      it: Una sella su una turbina.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 150 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 150 km."
