folder: star-system
entries:
  - key: number-of-stars
    name: { en: Number of Stars, it: Numero di stelle }
    icon: stars-stack
    formula: 1d20
    description:
      en: Roll first when making a star system, for how many suns it has.
      it: Tira per prima cosa quando crei un sistema stellare, per sapere quanti soli ha.
    rows:
      - { roll: 1-3, en: Single, it: Singola, count: "1" }
      - { roll: 4-18, en: Binary, it: Binaria, count: "2" }
      - { roll: 19, en: Trinary, it: Trinaria, count: "3" }
      - { roll: 20, en: Multiple (1d6+1), it: Multipla (1d6+1), count: 1d6+1 }

  - key: star-spectral-type
    name: { en: Star Spectral Type, it: Tipo spettrale stellare }
    icon: sun
    formula: 1d20
    description:
      en: Roll for each star of a system, for its colour and class.
      it: Tira per ogni stella di un sistema, per conoscerne colore e classe.
    rows:
      - { roll: 1-15, en: Red-Orange, it: Rosso-Arancio, class: M }
      - { roll: 16-17, en: Orange, it: Arancione, class: K }
      - { roll: 18, en: Yellow, it: Giallo, class: F/G }
      - { roll: 19, en: White, it: Bianco, class: A }
      - { roll: 20, en: Special, it: Speciale, next: special-star-type }

  - key: special-star-type
    name: { en: Special Star Type, it: Tipo stellare speciale }
    icon: black-hole-bolas
    formula: 1d20
    description:
      en: Roll when a star's spectral type comes up Special.
      it: Tira quando il tipo spettrale di una stella risulta Speciale.
    rows:
      - { roll: 1-14, en: Brown Dwarf, it: Nana bruna, class: T }
      - { roll: 15, en: Red Giant, it: Gigante rossa, class: M }
      - { roll: 16, en: Blue Giant, it: Gigante Blu, class: B }
      - { roll: 17-18, en: Black Hole, it: Buco nero }
      - { roll: 19-20, en: Neutron Star, it: Stella di neutroni }

  - key: star-dimension
    name: { en: Star Dimension, it: Dimensione stellare }
    icon: sun-radiations
    formula: 1d20
    description:
      en: Roll for each star of a system, for its size.
      it: Tira per ogni stella di un sistema, per conoscerne la grandezza.
    rows:
      - { roll: 1-17, en: Dwarf, it: Nana }
      - { roll: 18, en: Giant, it: Gigante }
      - { roll: 19, en: Supergiant, it: Supergigante }
      - { roll: 20, en: Hypergiant, it: Ipergigante }

  - key: planet-type
    name: { en: Planet Type, it: Tipo di pianeta }
    icon: planet-core
    formula: 1d20
    description:
      en: Roll for each of a system's 1d6+4 planets.
      it: Tira per ciascuno degli 1d6+4 pianeti di un sistema.
    rows:
      - { roll: 1-5, en: Gas Giant, it: Gigante gassoso }
      - { roll: 6-10, en: Ice Giant, it: Gigante di ghiaccio }
      - { roll: 11-17, en: Terrestrial, it: Terrestre }
      - { roll: 18-19, en: Dwarf, it: Nano }
      - { roll: 20, en: Asteroid Belt, it: Fascia di asteroidi }

  - key: space-habitat-type
    name: { en: Space Habitat Type, it: Tipo di habitat spaziale }
    icon: double-ringed-orb
    formula: 1d20
    description:
      en: Roll for each of a system's 1d6 space habitats.
      it: Tira per ciascuno degli 1d6 habitat spaziali di un sistema.
    rows:
      - { roll: 1-4, en: O'Neill Cylinder, it: Cilindro O'Neill }
      - { roll: 5-6, en: McKendree Cylinder, it: Cilindro McKendree }
      - { roll: 7-9, en: Stanford Torus, it: Toro di Stanford }
      - { roll: 10-14, en: Bernal Sphere, it: Sfera di Bernal }
      - { roll: 15-16, en: Bishop Ring, it: Anello di Bishop }
      - { roll: 17-18, en: Banks Orbital, it: Orbitale di Banks }
      - { roll: 19, en: Dyson Sphere, it: Sfera di Dyson }
      - { roll: 20, en: Ringworld, it: Mondo Anello }

  - key: terrestrial-planet-features
    name: { en: Terrestrial Planet Features, it: Caratteristiche del pianeta terrestre }
    icon: earth-africa-europe
    formula: 1d20
    description:
      en: Roll for a terrestrial planet, to learn what its surface is like.
      it: Tira per un pianeta terrestre, per sapere com'è la sua superficie.
    rows:
      - { roll: 1, en: Barren, it: Sterile }
      - { roll: 2, en: Frozen, it: Congelato }
      - { roll: 3, en: Arid, it: Arido }
      - { roll: 4, en: Desert, it: Deserto }
      - { roll: 5, en: Tidally Locked, it: Rotazione Sincronica }
      - { roll: 6, en: Savanna, it: Savana }
      - { roll: 7, en: Arctic, it: Artico }
      - { roll: 8, en: Steppe, it: Steppa }
      - { roll: 9, en: Continental, it: Continentale }
      - { roll: 10, en: Relic, it: Reliquia }
      - { roll: 11, en: Forest, it: Foresta }
      - { roll: 12, en: Archipelago, it: Arcipelago }
      - { roll: 13, en: Waterworld, it: Mondo Acquatico }
      - { roll: 14, en: Tropical, it: Tropicale }
      - { roll: 15, en: Hothouse, it: Serra }
      - { roll: 16, en: Ecumenopolis, it: Ecumenopoli }
      - { roll: 17, en: Garden World, it: Mondo Giardino }
      - { roll: 18, en: Hellworld, it: Inferno }
      - { roll: 19, en: Tainted, it: Contaminato }
      - { roll: 20, en: Ruined, it: In rovina }

  - key: moon-size
    name: { en: Moon Size, it: Dimensione della luna }
    icon: moon-orbit
    formula: 1d20
    description:
      en: Roll for each moon of a planet, for how big it is.
      it: Tira per ogni luna di un pianeta, per sapere quanto è grande.
    rows:
      - { roll: 1-10, en: Planetary-mass, it: Massa planetaria, next: moon-type }
      - { roll: 11-14, en: Small Rock, it: Roccia Piccola }
      - { roll: 15-18, en: Big Rock, it: Roccia Grande }
      - { roll: 19-20, en: Ring, it: Anello }

  - key: moon-type
    name: { en: Moon Type, it: Tipo di luna }
    icon: moon
    formula: 1d20
    description:
      en: Roll for a moon of planetary mass, to learn what its surface is like.
      it: Tira per una luna di massa planetaria, per sapere com'è la sua superficie.
    rows:
      - { roll: 1-15, en: Barren, it: Sterile }
      - { roll: 16-17, en: Frozen, it: Congelato }
      - { roll: 18, en: Volcanic, it: Vulcanico }
      - { roll: 19, en: Hothouse, it: Serra }
      - { roll: 20, en: Habitable, it: Abitabile }

  - key: dwarf-planet-moon
    name: { en: Dwarf Planet Moon, it: Luna di pianeta nano }
    icon: moon-orbit
    formula: 1d6
    description:
      en: Roll for each dwarf planet, to see whether it has a moon.
      it: Tira per ogni pianeta nano, per sapere se ha una luna.
    rows:
      - { roll: 1-5, en: No moon, it: Nessuna luna }
      - { roll: 6, en: One moon, it: Una luna }

  - key: government
    name: { en: Government, it: Governo }
    icon: capitol
    formula: 1d20
    description:
      en: Roll for an inhabited world, to learn who rules it.
      it: Tira per un mondo abitato, per sapere chi lo governa.
    rows:
      - { roll: 1-2, en: Corporate, it: Corporativo }
      - { roll: 3-4, en: Democracy, it: Democrazia }
      - { roll: 5-6, en: Oligarchy, it: Oligarchia }
      - { roll: 7-8, en: Dictatorship, it: Dittatura }
      - { roll: 9-10, en: Feudal, it: Feudale }
      - { roll: 11-12, en: Anarchy, it: Anarchia }
      - { roll: 13-14, en: Technocracy, it: Tecnocrazia }
      - { roll: 15-16, en: Autocracy, it: Autocrazia }
      - { roll: 17-18, en: Bureaucracy, it: Burocrazia }
      - { roll: 19-20, en: Theocracy, it: Teocrazia }

  - key: economy
    name: { en: Economy, it: Economia }
    icon: factory
    formula: 1d20
    description:
      en: Roll for an inhabited world, to learn what it lives on and what it sells.
      it: Tira per un mondo abitato, per sapere di che cosa vive e che cosa vende.
    rows:
      - { roll: 1-6, en: Agricultural, it: Agricola, supplier: agricultural }
      - { roll: 7-11, en: Industrial, it: Industriale, supplier: industrial }
      - { roll: 12-14, en: Finance, it: Finanza, supplier: central }
      - { roll: 15-16, en: Mining, it: Mineraria, supplier: mining }
      - { roll: 17-19, en: Political Center, it: Centro Politico, supplier: central }
      - { roll: 20, en: Religious Center, it: Centro Religioso, supplier: central }

  - key: gdp-level
    name: { en: GDP Level, it: Livello del PIL }
    icon: coins
    formula: 1d20
    description:
      en: Roll for an inhabited world, for the wealth that sets its market prices.
      it: Tira per un mondo abitato, per la ricchezza che ne determina i prezzi di mercato.
    rows:
      - { roll: 1-4, en: Poor, it: Povero, gdp: poor }
      - { roll: 5-8, en: Low, it: Basso, gdp: low }
      - { roll: 9-12, en: Average, it: Medio, gdp: average }
      - { roll: 13-16, en: Good, it: Buono, gdp: good }
      - { roll: 17-19, en: High, it: Alto, gdp: high }
      - { roll: 20, en: Rich, it: Ricco, gdp: rich }

  - key: technological-level
    name: { en: Technological Level, it: Livello tecnologico }
    icon: gears
    formula: 1d20
    description:
      en: Roll for an inhabited world, to learn how advanced it is.
      it: Tira per un mondo abitato, per sapere quanto è progredito.
    rows:
      - { roll: 1, en: Stone Age, it: Età della pietra }
      - { roll: 2, en: Metal Age, it: Età del metallo }
      - { roll: 3, en: Clock Age, it: Età dell'orologio }
      - { roll: 4, en: Steam Age, it: Era del vapore }
      - { roll: 5, en: Machine Age, it: Era delle macchine }
      - { roll: 6-7, en: Atomic Age, it: Era atomica }
      - { roll: 8-9, en: Information Age, it: Era dell'informazione }
      - { roll: 10-11, en: Space Age, it: Era spaziale }
      - { roll: 12-13, en: Stellar Age, it: Era stellare }
      - { roll: 14-20, en: Interstellar Age, it: Era interstellare }

  - key: inhabited
    name: { en: Inhabited, it: Abitato }
    icon: village
    formula: 1d20
    description:
      en: Roll for a habitable world, to see whether anyone lives there.
      it: Tira per un mondo abitabile, per sapere se ci vive qualcuno.
    rows:
      - { roll: 1-18, en: Inhabited, it: Abitato, next: population }
      - { roll: 19-20, en: Uninhabited, it: Disabitato }

  - key: population
    name: { en: Population, it: Popolazione }
    icon: three-friends
    formula: 1d20
    description:
      en: Roll for how many live on an inhabited world or moon, with 10 million at most on a moon.
      it: Tira per il numero di abitanti di un mondo o di una luna, con un massimo di 10 milioni su una luna.
    rows:
      - { roll: 1-2, en: 10+, it: 10+, min: 10 }
      - { roll: 3-4, en: 100+, it: 100+, min: 100 }
      - { roll: 5-6, en: "1,000+", it: 1.000+, min: 1000 }
      - { roll: 7-8, en: 10k+, it: 10k+, min: 10000 }
      - { roll: 9-10, en: 100k+, it: 100k+, min: 100000 }
      - { roll: 11-12, en: 1 mln+, it: 1 mln+, min: 1000000 }
      - { roll: 13-14, en: 10 mln+, it: 10 mln+, min: 10000000 }
      - { roll: 15-16, en: 100 mln+, it: 100 mln+, min: 100000000 }
      - { roll: 17-18, en: 1 bln+, it: 1 mld+, min: 1000000000 }
      - { roll: 19-20, en: 10 bln+, it: 10 mld+, min: 10000000000 }
