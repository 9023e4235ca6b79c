folder: heavy-weapons
type: weapon
entries:
  - key: energy-support-weapon
    name: { en: Energy Support Weapon, it: Arma di supporto a energia }
    icon: laser-turret
    system: { damage: 3d12, form: support, damageType: energy, cost: 380, slots: 2 }
    description:
      en: A squad's beam cannon, with a power pack to match.
      it: Il cannone a raggi di una squadra, con un accumulatore in proporzione.

  - key: man-portable-missile
    name: { en: Man-Portable Missile, it: Missile portatile }
    icon: missile-launcher
    system: { damage: 2d12, form: support, damageType: kinetic, cost: 8000, slots: 2 }
    description:
      en: A guided missile in a shoulder tube, meant for vehicles and aircraft.
      it: Un missile guidato da spalla, pensato per veicoli e velivoli.

  - key: mortar
    name: { en: Mortar, it: Mortaio }
    icon: mortar
    system: { damage: d10, form: support, damageType: kinetic, cost: 200, slots: 2, tags: [blast] }
    description:
      en: Lobs shells over walls and ridges. It needs open sky.
      it: Lancia granate oltre muri e crinali. Richiede cielo aperto.

  - key: projectile-support-weapon
    name: { en: Projectile Support Weapon, it: Arma di supporto a proiettili }
    icon: minigun
    system: { damage: 2d12, form: support, damageType: kinetic, cost: 320, slots: 2 }
    description:
      en: A belt-fed gun that holds a corridor or a street.
      it: Una mitragliatrice a nastro che tiene un corridoio o una strada.

  - key: rocket-launcher
    name: { en: Rocket Launcher, it: Lanciarazzi }
    icon: panzerfaust
    system: { damage: 3d12, form: support, damageType: kinetic, cost: 420, slots: 2 }
    description:
      en: Fires an unguided warhead at one hard target. Stand clear of the back.
      it: Spara una testata non guidata contro un singolo bersaglio protetto. Non restare dietro al tubo.

  - key: sentry-gun
    name: { en: Sentry Gun, it: Torretta Automatica }
    icon: sentry-gun
    system: { damage: 3d10, form: support, damageType: kinetic, cost: 5000, slots: 2, tags: [ai-controlled] }
    description:
      en: A gun on a tripod that keeps watch. Be precise about who counts as a friend.
      it: Un'arma su treppiede che fa la guardia. Spiegale bene chi sono gli amici.
