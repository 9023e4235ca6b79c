# The folders inside the pack, in order.
worlds: { en: Main Worlds, it: Mondi principali }
people: { en: People, it: Persone }
sites: { en: Sites, it: Siti }
happenings: { en: Events in Detail, it: Dettagli degli eventi }
world-names: { en: More Celestial Names, it: Altri nomi celesti }
campaign: { en: Jobs and Factions, it: Lavori e fazioni }
solo: { en: Solo Play, it: Gioco in solitaria }
