folder: stations
entries:
  - key: station-type
    name: { en: Station Type, it: Tipo di stazione }
    icon: defense-satellite
    formula: 1d20
    description:
      en: Roll when the crew nears a station, to learn how it is built.
      it: Tira quando l'equipaggio si avvicina a una stazione, per sapere com'è costruita.
    rows:
      - { roll: 1-4, en: Wheeled Station, it: Stazione a ruota }
      - { roll: 5-8, en: Zero-G Station, it: Stazione a gravità zero }
      - { roll: 9-12, en: Void Citadel, it: Cittadella del Vuoto }
      - { roll: 13-16, en: Domed Installation, it: Installazione a cupola }
      - { roll: 17-20, en: Underground Facility, it: Struttura sotterranea }

  - key: station-purpose
    name: { en: Station Purpose, it: Funzione della stazione }
    icon: satellite-communication
    formula: 1d20
    description:
      en: Roll when the crew nears a station, to learn what it is for.
      it: Tira quando l'equipaggio si avvicina a una stazione, per sapere a che cosa serve.
    rows:
      - { roll: 1-2, en: Science Lab, it: Laboratorio di scienze }
      - { roll: 3-4, en: Astronomical Observatory, it: Osservatorio Astronomico }
      - { roll: 5-6, en: Military Base, it: Base militare }
      - { roll: 7-8, en: Weapon Factory, it: Fabbrica di armi }
      - { roll: 9-10, en: Electronics Factory, it: Fabbrica di elettronica }
      - { roll: 11-12, en: Chemicals Factory, it: Fabbrica di prodotti chimici }
      - { roll: 13-14, en: Mining Station, it: Stazione mineraria }
      - { roll: 15-16, en: Solar Power Plant, it: Centrale solare }
      - { roll: 17-18, en: Farm, it: Azienda agricola }
      - { roll: 19-20, en: Hydroponics, it: Idroponica }

  - key: colonies
    name: { en: Colonies, it: Colonie }
    icon: habitat-dome
    formula: 1d20
    description:
      en: Roll for a settlement on a world or asteroid that cannot support life unaided.
      it: Tira per un insediamento su un mondo o un asteroide che da solo non può ospitare la vita.
    rows:
      - { roll: 1-4, en: Arcology, it: Arcologia }
      - { roll: 5-8, en: Modular Ground Installation, it: Installazione a terra modulare }
      - { roll: 9-12, en: Floating Citadel, it: Cittadella galleggiante }
      - { roll: 13-16, en: Domed City, it: Città a cupola }
      - { roll: 17-20, en: Underground Base, it: Base sotterranea }
