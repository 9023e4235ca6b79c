folder: combat
type: module
entries:
  - key: bombs
    name: { en: Bombs, it: Bombe }
    icon: falling-bomb
    system: { role: torpedoes, damage: d12, cost: 1000000, slots: 1, tags: [blast] }
    description:
      en: |-
        Release them at a ship that you locked in an earlier round. The bomb hits if there is a lock when it arrives, unless [point defence](modules/point-defence) stops it.
        House rule: bombs cost and work as [torpedoes](modules/torpedoes) do. One deals d12, arrives the next round, and waits up to 3 rounds for a new lock.
      it: |-
        Si sganciano contro una nave agganciata in un round precedente. La bomba colpisce se al suo arrivo c'è un aggancio, a meno che la [difesa di punto](modules/point-defence) la fermi.
        Regola della casa: le bombe costano e funzionano come i [siluri](modules/torpedoes). Ognuna infligge d12, arriva il round dopo e attende un nuovo aggancio fino a 3 round.

  - key: combat-drones
    name: { en: Combat Drones, it: Droni da combattimento }
    icon: delivery-drone
    system: { role: drones, damage: d6, cost: 1000000, slots: 1 }
    description:
      en: |-
        A gunner spends a turn to launch one drone for every 3 WIL. On later turns they attack a target, each rolling its own damage.
        House rule: a drone deals d6, and any damage destroys it.
      it: |-
        Un artigliere spende un turno per lanciare un drone ogni 3 punti di VOL. Nei turni seguenti i droni attaccano un bersaglio, e ognuno tira i propri danni.
        Regola della casa: un drone infligge d6, e qualsiasi danno lo distrugge.

  - key: ecm-array
    name: { en: ECM Array, it: Array ECM }
    icon: radar-dish
    system: { role: ecm, cost: 1000000, slots: 1 }
    description:
      en: Lets the comms seat jam one ship with a WIL save. The target cannot communicate, and its scans, locks and attacks are impaired, until the operator does something else.
      it: Permette a chi è alle comunicazioni di disturbare una nave con un tiro salvezza su VOL. Il bersaglio non può comunicare, e le sue scansioni, i suoi agganci e i suoi attacchi sono compromessi, finché l'operatore non fa altro.

  - key: mass-driver
    name: { en: Mass Driver, it: Driver di massa }
    icon: magnet-blast
    system: { role: torpedoes, damage: d12, cost: 1000000, slots: 1, tags: [blast] }
    description:
      en: |-
        Hurls a heavy slug at a ship that you locked in an earlier round. The slug hits if there is a lock when it arrives, unless [point defence](modules/point-defence) stops it.
        House rule: it costs and works as [torpedoes](modules/torpedoes) do. A slug deals d12, arrives the next round, and waits up to 3 rounds for a new lock.
      it: |-
        Scaglia un pesante proietto contro una nave agganciata in un round precedente. Il proietto colpisce se al suo arrivo c'è un aggancio, a meno che la [difesa di punto](modules/point-defence) lo fermi.
        Regola della casa: costa e funziona come i [siluri](modules/torpedoes). Un proietto infligge d12, arriva il round dopo e attende un nuovo aggancio fino a 3 round.

  - key: point-defence
    name: { en: Point Defence, it: Difesa di punto }
    icon: anti-aircraft-gun
    system: { role: point-defence, damage: d10, cost: 1000000, slots: 1 }
    description:
      en: |-
        Gets one try at each incoming torpedo or other ordnance: win an opposed save, SYS against the attacker's SYS, to destroy it. A gunner can also turn it on a small craft, SYS against ENG.
        House rule: it deals d10 to the craft.
      it: |-
        Ha un tentativo contro ogni siluro o altro ordigno in arrivo: lo distrugge vincendo un tiro contrapposto, SIS contro i SIS dell'attaccante. Un artigliere può anche usarla contro un mezzo piccolo, SIS contro MOT.
        Regola della casa: al mezzo infligge d10.

  - key: self-destruct
    name: { en: Self-Destruct, it: Autodistruzione }
    icon: time-bomb
    system: { role: self-destruct, cost: 1000000, slots: 1 }
    description:
      en: |-
        The engineer sets a countdown in rounds, and can stop it. At zero the ship is a wreck.
        House rule: the referee may have all still aboard make a DEX save or take d12.
      it: |-
        Il tecnico imposta un conto alla rovescia in round, e può fermarlo. Allo zero la nave è un relitto.
        Regola della casa: l'arbitro può chiedere a chi è ancora a bordo un tiro salvezza su DES per non subire d12.

  - key: stealth-package
    name: { en: Stealth Package, it: Pacchetto Stealth }
    icon: invisible
    system: { role: stealth, cost: 1000000, slots: 1 }
    description:
      en: While it works, saves to scan this ship, or to get or keep a lock on it, are impaired.
      it: Finché funziona, i tiri salvezza per scansionare questa nave, agganciarla o mantenere l'aggancio sono compromessi.

  - key: torpedoes
    name: { en: Torpedoes, it: Siluri }
    icon: torpedo
    system: { role: torpedoes, damage: d12, cost: 1000000, slots: 1, tags: [blast] }
    description:
      en: |-
        Fire at a ship that you locked in an earlier round. The torpedo hits if there is a lock when it arrives, unless [point defence](modules/point-defence) stops it.
        House rule: it deals d12, arrives the next round, and waits up to 3 rounds for a new lock.
      it: |-
        Si lanciano contro una nave agganciata in un round precedente. Il siluro colpisce se al suo arrivo c'è un aggancio, a meno che la [difesa di punto](modules/point-defence) lo fermi.
        Regola della casa: infligge d12, arriva il round dopo e attende un nuovo aggancio fino a 3 round.
