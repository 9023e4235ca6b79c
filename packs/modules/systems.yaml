folder: systems
type: module
entries:
  - key: emergency-power
    name: { en: Emergency Power, it: Alimentazione di emergenza }
    icon: battery-pack
    system: { cost: 1000000, slots: 1 }
    description:
      en: Batteries that keep the lights on and the air moving when the [reactor](modules/main-reactor) is down. They will not run guns or drives.
      it: Batterie che tengono accese le luci e fanno circolare l'aria quando il [reattore](modules/main-reactor) è fuori uso. Non bastano per armi e motori.

  - key: integrated-artificial-intelligence
    name: { en: Integrated Artificial Intelligence, it: Intelligenza Artificiale Integrata }
    icon: artificial-intelligence
    system: { role: ai, cost: 1000000, slots: 1 }
    description:
      en: |-
        The ship has a mind of its own, which some ports outlaw.
        House rule: it works any empty seat, saving with the ship's SYS in place of WIL.
      it: |-
        La nave ha una mente propria, che certi porti vietano.
        Regola della casa: occupa ogni posto vuoto, e tira sui SIS della nave al posto della VOL.

  - key: interior-scanners
    name: { en: Interior Scanners, it: Scanner interni }
    icon: cctv-camera
    system: { cost: 1000000, slots: 1 }
    description:
      en: Shows the bridge who is aboard and where, stowaways and boarders included.
      it: Mostra alla plancia chi è a bordo e dove, compresi clandestini e assalitori.

  - key: odd-drive
    name: { en: Odd Drive, it: Motore differenziale }
    icon: vortex
    system: { role: odd-drive, cost: 3000000, slots: 2 }
    description:
      en: "Crosses a parsec an hour, for 1, 5 or 10 barrels of fuel by the size of the ship. The pilot or navigator first plots a course: a WIL save, then 1d4 rounds doing nothing else."
      it: "Percorre un parsec all'ora, per 1, 5 o 10 barili di carburante secondo la dimensione della nave. Prima il pilota o il navigatore traccia la rotta: un tiro salvezza su VOL, poi 1d4 round senza fare altro."

  - key: secondary-reactor
    name: { en: Secondary Reactor, it: Reattore secondario }
    icon: power-generator
    system: { role: secondary-reactor, cost: 1000000, slots: 1 }
    description:
      en: |-
        A smaller plant that powers the ship while the [main reactor](modules/main-reactor) is down.
        House rule: it runs everything but boosts to the engines or weapons, and has the price and load of an ordinary module.
      it: |-
        Un generatore più piccolo, che alimenta la nave quando il [reattore principale](modules/main-reactor) è fuori uso.
        Regola della casa: fa funzionare tutto, ma non basta a potenziare motori o armi. Ha il prezzo e il carico di un modulo comune.
