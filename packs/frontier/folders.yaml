# The folders inside the pack, in order.
worlds: { en: Main Worlds, it: Mondi principali }
people: { en: People, it: Persone }
sites: { en: Sites, it: Siti }
happenings: { en: Events in Detail, it: Dettagli degli eventi }
world-names: { en: More Celestial Names, it: Altri nomi celesti }
