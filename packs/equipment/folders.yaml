# The folders inside the pack, in order.
melee-weapons: { en: Melee Weapons, it: Armi da mischia }
ranged-weapons: { en: Ranged Weapons, it: Armi a distanza }
heavy-weapons: { en: Heavy Weapons, it: Armi pesanti }
grenades: { en: Grenades, it: Granate }
armor: { en: Armor, it: Armature }
attachments: { en: Attachments, it: Accessori }
basics: { en: Basics, it: Dotazione di base }
survival: { en: Survival and Travel, it: Sopravvivenza e viaggio }
medical: { en: Medical, it: Medicina }
electronics: { en: Sensors and Electronics, it: Sensori ed elettronica }
tools: { en: Tools, it: Attrezzi }
archetype-gear: { en: Archetype Gear, it: Dotazioni degli archetipi }
artifacts: { en: Artifacts, it: Artefatti }
