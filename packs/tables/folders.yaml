# The folders inside the pack, in order.
traits: { en: Character Traits, it: Tratti del personaggio }
names: { en: Character Names, it: Nomi dei personaggi }
starting-gear: { en: Starting Gear, it: Equipaggiamento iniziale }
rules: { en: Rules, it: Regole }
star-system: { en: Star Systems, it: Sistemi stellari }
stations: { en: Stations and Colonies, it: Stazioni e colonie }
events: { en: Events, it: Eventi }
missions: { en: Missions, it: Missioni }
sparks: { en: Sparks, it: Scintille }
celestial-names: { en: Celestial Names, it: Nomi celesti }
