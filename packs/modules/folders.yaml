# The folders inside the pack, in order.
standard: { en: Standard Modules, it: Moduli di serie }
systems: { en: Drives and Systems, it: Motori e sistemi }
combat: { en: Combat Modules, it: Moduli da combattimento }
facilities: { en: Quarters and Facilities, it: Alloggi e strutture }
guns: { en: Ship Weapons, it: Armi di bordo }
trade-goods: { en: Trade Goods, it: Merci }
