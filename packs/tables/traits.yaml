folder: traits
entries:
  - key: species
    name: { en: Species, it: Specie }
    icon: alien-stare
    formula: 1d20
    description:
      en: Roll when making a character, to learn what kind of being they are.
      it: Tira quando crei un personaggio, per sapere che tipo di essere è.
    rows:
      - { roll: 1, en: Humanoid, it: Umanoide }
      - { roll: 2, en: Humanoid, it: Umanoide }
      - { roll: 3, en: Humanoid, it: Umanoide }
      - { roll: 4, en: Humanoid, it: Umanoide }
      - { roll: 5, en: Transhuman, it: Transumano }
      - { roll: 6, en: Insectoid, it: Insettoide }
      - { roll: 7, en: Ichthyoid, it: Ittioide }
      - { roll: 8, en: Saurian, it: Sauriano }
      - { roll: 9, en: Ursine, it: Ursino }
      - { roll: 10, en: Vulpine, it: Volpino }
      - { roll: 11, en: Canine, it: Canino }
      - { roll: 12, en: Feline, it: Felino }
      - { roll: 13, en: Amorphous, it: Amorfo }
      - { roll: 14, en: Symbiont, it: Simbionte }
      - { roll: 15, en: Quadruped, it: Quadrupede }
      - { roll: 16, en: Cetacean, it: Cetaceo }
      - { roll: 17, en: Energy, it: Energia }
      - { roll: 18, en: Amphibious, it: Anfibio }
      - { roll: 19, en: Human, it: Umano }
      - { roll: 20, en: Human, it: Umano }

  - key: species-abilities
    name: { en: Species Abilities, it: Abilità della specie }
    icon: dna2
    formula: 1d20
    description:
      en: Roll for a new character who is neither Human nor Transhuman.
      it: Tira per un nuovo personaggio che non sia Umano né Transumano.
    rows:
      - { roll: 1, en: Aggressive, it: Aggressivo }
      - { roll: 2, en: Shapeshifter, it: Mutaforma }
      - { roll: 3, en: Invisibility, it: Invisibilità }
      - { roll: 4, en: Multiform, it: Multiforme }
      - { roll: 5, en: Hive Mind, it: Mente Alveare }
      - { roll: 6, en: Weakness, it: Debolezza }
      - { roll: 7, en: Multi-limb, it: Multi-arto }
      - { roll: 8, en: Regenerate, it: Rigenerazione }
      - { roll: 9, en: Teleport, it: Teletrasporto }
      - { roll: 10, en: Parasitic, it: Parassita }
      - { roll: 11, en: Telepathy, it: Telepatia }
      - { roll: 12, en: Logic, it: Logica }
      - { roll: 13, en: Climbing, it: Arrampicatore }
      - { roll: 14, en: Immunity, it: Immunità }
      - { roll: 15, en: Poisonous, it: Velenoso }
      - { roll: 16, en: Ethereal, it: Etereo }
      - { roll: 17, en: Telekinesis, it: Telecinesi }
      - { roll: 18, en: Reputation, it: Reputazione }
      - { roll: 19, en: Healer, it: Guaritore }
      - { roll: 20, en: Weak Spot, it: Punto debole }

  - key: talents
    name: { en: Talents, it: Talenti }
    icon: juggler
    formula: 1d20
    description:
      en: Roll when making a character, for the knack they are known by.
      it: Tira quando crei un personaggio, per la dote che lo distingue.
    rows:
      - { roll: 1, en: Acrobatic, it: Acrobatico }
      - { roll: 2, en: Berserker, it: Berserker }
      - { roll: 3, en: Charismatic, it: Carismatico }
      - { roll: 4, en: Educated, it: Istruito }
      - { roll: 5, en: Insightful, it: Perspicace }
      - { roll: 6, en: Lucky, it: Fortunato }
      - { roll: 7, en: Resolute, it: Risoluto }
      - { roll: 8, en: Sneaky, it: Furtivo }
      - { roll: 9, en: Tough, it: Coriaceo }
      - { roll: 10, en: Vigilant, it: Vigile }
      - { roll: 11, en: Brawler, it: Rissoso }
      - { roll: 12, en: Focused, it: Concentrato }
      - { roll: 13, en: Thoughtful, it: Premuroso }
      - { roll: 14, en: Learned, it: Dotto }
      - { roll: 15, en: Marksman, it: Tiratore Scelto }
      - { roll: 16, en: Opportunist, it: Opportunista }
      - { roll: 17, en: Perceptive, it: Percettivo }
      - { roll: 18, en: Empathic, it: Empatico }
      - { roll: 19, en: Impulsive, it: Impulsivo }
      - { roll: 20, en: Survivalist, it: Esperto di sopravvivenza }

  - key: background
    name: { en: Background, it: Background }
    icon: graduate-cap
    formula: 1d20
    description:
      en: Roll when making a character, for the life they led before joining the crew.
      it: Tira quando crei un personaggio, per la vita che faceva prima di unirsi all'equipaggio.
    rows:
      - { roll: 1, en: Technician, it: Tecnico }
      - { roll: 2, en: Clergy, it: Clero }
      - { roll: 3, en: Pilot, it: Pilota }
      - { roll: 4, en: Noble, it: Nobile }
      - { roll: 5, en: Hacker, it: Hacker }
      - { roll: 6, en: Explorer, it: Esploratore }
      - { roll: 7, en: Cop, it: Poliziotto }
      - { roll: 8, en: Soldier, it: Soldato }
      - { roll: 9, en: Gambler, it: Giocatore d'azzardo }
      - { roll: 10, en: Medic, it: Medico }
      - { roll: 11, en: Barbarian, it: Barbaro }
      - { roll: 12, en: Politician, it: Politico }
      - { roll: 13, en: Mercenary, it: Mercenario }
      - { roll: 14, en: Merchant, it: Mercante }
      - { roll: 15, en: Outlaw, it: Fuorilegge }
      - { roll: 16, en: Performer, it: Intrattenitore }
      - { roll: 17, en: Pickpocket, it: Borsaiolo }
      - { roll: 18, en: Smuggler, it: Contrabbandiere }
      - { roll: 19, en: Student, it: Studente }
      - { roll: 20, en: Thug, it: Delinquente }

  - key: homeworld
    name: { en: Homeworld, it: Pianeta natale }
    icon: ringed-planet
    formula: 1d20
    description:
      en: Roll when making a character, for the kind of place where they grew up.
      it: Tira quando crei un personaggio, per il tipo di luogo in cui è cresciuto.
    rows:
      - { roll: 1, en: Space Station, it: Stazione Spaziale }
      - { roll: 2, en: High-G, it: Alta Gravità }
      - { roll: 3, en: Low-G, it: Bassa Gravità }
      - { roll: 4, en: Zero-G, it: Gravità Zero }
      - { roll: 5, en: Desert, it: Deserto }
      - { roll: 6, en: Arctic, it: Artico }
      - { roll: 7, en: Jungle, it: Giungla }
      - { roll: 8, en: High-Tech, it: Alta Tecnologia }
      - { roll: 9, en: Low-Tech, it: Bassa Tecnologia }
      - { roll: 10, en: Colony, it: Colonia }
      - { roll: 11, en: Gas Giant, it: Gigante Gassoso }
      - { roll: 12, en: Starship, it: Astronave }
      - { roll: 13, en: Water World, it: Mondo Acquatico }
      - { roll: 14, en: Rock, it: Roccia }
      - { roll: 15, en: Volcanic, it: Vulcanico }
      - { roll: 16, en: Huge, it: Enorme }
      - { roll: 17, en: Asteroid, it: Asteroide }
      - { roll: 18, en: Toxic, it: Tossico }
      - { roll: 19, en: Toxic, it: Tossico }
      - { roll: 20, en: Dead, it: Morto }

  - key: clothing
    name: { en: Clothing, it: Vestiario }
    icon: shirt
    formula: 1d20
    description:
      en: Roll when making a character, for the way they dress.
      it: Tira quando crei un personaggio, per il suo modo di vestire.
    rows:
      - { roll: 1, en: Dark, it: Scuro }
      - { roll: 2, en: Gaudy, it: Sgargiante }
      - { roll: 3, en: Colourful, it: Colorato }
      - { roll: 4, en: Fur, it: Pelliccia }
      - { roll: 5, en: Leather, it: Pelle }
      - { roll: 6, en: Futuristic, it: Futuristico }
      - { roll: 7, en: Dapper, it: Elegante }
      - { roll: 8, en: Majestic, it: Maestoso }
      - { roll: 9, en: Chic, it: Chic }
      - { roll: 10, en: Baggy, it: Largo }
      - { roll: 11, en: Tight, it: Attillato }
      - { roll: 12, en: Formal, it: Formale }
      - { roll: 13, en: Homespun, it: Fatto in casa }
      - { roll: 14, en: Modest, it: Modesto }
      - { roll: 15, en: Revealing, it: Succinto }
      - { roll: 16, en: Sensible, it: Pratico }
      - { roll: 17, en: Sporty, it: Sportivo }
      - { roll: 18, en: Thermal, it: Termico }
      - { roll: 19, en: Glossy, it: Lucido }
      - { roll: 20, en: Geometric, it: Geometrico }

  - key: virtue
    name: { en: Virtue, it: Virtù }
    icon: angel-wings
    formula: 1d20
    description:
      en: Roll when making a character, for their best side.
      it: Tira quando crei un personaggio, per il suo lato migliore.
    rows:
      - { roll: 1, en: Ambitious, it: Ambizioso }
      - { roll: 2, en: Cautious, it: Cauto }
      - { roll: 3, en: Colourful, it: Pittoresco }
      - { roll: 4, en: Courageous, it: Coraggioso }
      - { roll: 5, en: Curious, it: Curioso }
      - { roll: 6, en: Disciplined, it: Disciplinato }
      - { roll: 7, en: Focused, it: Concentrato }
      - { roll: 8, en: Generous, it: Generoso }
      - { roll: 9, en: Gregarious, it: Socievole }
      - { roll: 10, en: Honest, it: Onesto }
      - { roll: 11, en: Honourable, it: Onorevole }
      - { roll: 12, en: Humble, it: Umile }
      - { roll: 13, en: Idealistic, it: Idealista }
      - { roll: 14, en: Just, it: Giusto }
      - { roll: 15, en: Loyal, it: Leale }
      - { roll: 16, en: Merciful, it: Misericordioso }
      - { roll: 17, en: Righteous, it: Retto }
      - { roll: 18, en: Serene, it: Sereno }
      - { roll: 19, en: Stoic, it: Stoico }
      - { roll: 20, en: Tolerant, it: Tollerante }

  - key: vice
    name: { en: Vice, it: Vizi }
    icon: devil-mask
    formula: 1d20
    description:
      en: Roll when making a character, for their worst side.
      it: Tira quando crei un personaggio, per il suo lato peggiore.
    rows:
      - { roll: 1, en: Aggressive, it: Aggressivo }
      - { roll: 2, en: Arrogant, it: Arrogante }
      - { roll: 3, en: Bitter, it: Rancoroso }
      - { roll: 4, en: Cowardly, it: Codardo }
      - { roll: 5, en: Cruel, it: Crudele }
      - { roll: 6, en: Deceitful, it: Ingannatore }
      - { roll: 7, en: Flippant, it: Impertinente }
      - { roll: 8, en: Gluttonous, it: Goloso }
      - { roll: 9, en: Greedy, it: Avido }
      - { roll: 10, en: Irascible, it: Irascibile }
      - { roll: 11, en: Lazy, it: Pigro }
      - { roll: 12, en: Nervous, it: Nervoso }
      - { roll: 13, en: Prejudiced, it: Prevenuto }
      - { roll: 14, en: Reckless, it: Spericolato }
      - { roll: 15, en: Rude, it: Maleducato }
      - { roll: 16, en: Suspicious, it: Sospettoso }
      - { roll: 17, en: Vain, it: Vanitoso }
      - { roll: 18, en: Vengeful, it: Vendicativo }
      - { roll: 19, en: Wasteful, it: Sprecone }
      - { roll: 20, en: Whiny, it: Lamentoso }

  - key: misfortune
    name: { en: Misfortune, it: Sfortuna }
    icon: broken-heart
    formula: 1d20
    description:
      en: Roll when making a character, for what went wrong in their past.
      it: Tira quando crei un personaggio, per ciò che è andato storto nel suo passato.
    rows:
      - { roll: 1, en: Abandoned, it: Abbandonato }
      - { roll: 2, en: Addicted, it: Dipendente }
      - { roll: 3, en: Blackmailed, it: Ricattato }
      - { roll: 4, en: Condemned, it: Condannato }
      - { roll: 5, en: Unlucky, it: Sfortunato }
      - { roll: 6, en: Defrauded, it: Defraudato }
      - { roll: 7, en: Demoted, it: Retrocesso }
      - { roll: 8, en: Discredited, it: Screditato }
      - { roll: 9, en: Disowned, it: Rinnegato }
      - { roll: 10, en: Exiled, it: Esiliato }
      - { roll: 11, en: Framed, it: Incastrato }
      - { roll: 12, en: Haunted, it: Tormentato }
      - { roll: 13, en: Kidnapped, it: Rapito }
      - { roll: 14, en: Mutilated, it: Mutilato }
      - { roll: 15, en: Poor, it: Povero }
      - { roll: 16, en: Pursued, it: Inseguito }
      - { roll: 17, en: Rejected, it: Respinto }
      - { roll: 18, en: Replaced, it: Sostituito }
      - { roll: 19, en: Robbed, it: Derubato }
      - { roll: 20, en: Suspected, it: Sospettato }
