# The folders inside the pack, in order.
starships: { en: Starships, it: Astronavi }
land: { en: Land Vehicles, it: Veicoli terrestri }
water: { en: Watercraft, it: Imbarcazioni }
air: { en: Aircraft, it: Velivoli }
