# The folders inside the pack, in order.
people: { en: People, it: Persone }
robots: { en: Robots, it: Robot }
beasts: { en: Beasts, it: Bestie }
ships: { en: Starships, it: Astronavi }
