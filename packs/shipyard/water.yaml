folder: water
type: vehicle
entries:
  - key: hovercraft
    name: { en: Hovercraft, it: Hovercraft }
    icon: boat-propeller
    system:
      size: small
      terrain: water
      hp: 2
      armor: 0
      abilities: { int: 8, eng: 12, sys: 8 }
      price: 30000
      fuel: 600
    description:
      en: Skims water, marsh and ice, but not slopes.
      it: Scivola su acqua, paludi e ghiaccio, ma non in salita.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 200 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 200 km."

  - key: mini-sub
    name: { en: Mini Sub, it: Mini Sub }
    icon: mini-submarine
    system:
      size: small
      terrain: water
      hp: 3
      armor: 1
      abilities: { int: 12, eng: 7, sys: 11 }
      price: 80000
      fuel: 450
    description:
      en: Two cramped seats, floodlights and a grabber arm.
      it: Due posti stretti, fari e un braccio meccanico.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 150 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 150 km."

  - key: motor-boat
    name: { en: Motor Boat, it: Barca a motore }
    icon: speed-boat
    system:
      size: small
      terrain: water
      hp: 2
      armor: 0
      abilities: { int: 9, eng: 12, sys: 8 }
      price: 60000
      fuel: 900
    description:
      en: A fast launch for coasts and rivers.
      it: Una lancia veloce per coste e fiumi.
    notes:
      en: "House rule: every value but the price. Its fuel lasts 300 km."
      it: "Regola della casa: tutti i valori tranne il prezzo. Il carburante basta per 300 km."

  - key: rowboat
    name: { en: Rowboat, it: Barca a remi }
    icon: canoe
    system:
      size: small
      terrain: water
      hp: 1
      armor: 0
      abilities: { int: 6, eng: 5, sys: 3 }
      price: 5000
      fuel: 0
    description:
      en: Two oars, and nothing for a sensor to find.
      it: Due remi, e niente che un sensore possa rilevare.
    notes:
      en: "House rule: every value but the price. It needs no fuel."
      it: "Regola della casa: tutti i valori tranne il prezzo. Non ha bisogno di carburante."
