# The book names these only in the archetypes' kits, with no price or profile. Their slots are house values.
folder: archetype-gear
type: gear
entries:
  - key: stunner
    type: weapon
    name: { en: Stunner, it: Storditore }
    icon: zat-gun
    system: { damage: d8, form: pistol, damageType: energy, cost: null, tags: [stun] }
    description:
      en: |
        A sidearm for quarry that must arrive breathing.
        House rule: it has the profile of [a stun pistol](equipment/stun-pistol).
      it: |
        Un'arma da fianco per le prede che devono arrivare vive.
        Regola della casa: ha il profilo di [una pistola stordente](equipment/stun-pistol).

  - key: portable-containment-field
    name: { en: Portable Containment Field, it: Campo di contenimento portatile }
    icon: bubble-field
    system: { cost: null }
    description:
      en: Projects a cell of force around one prisoner.
      it: Proietta una cella di energia attorno a un prigioniero.

  - key: license
    name: { en: License, it: Licenza }
    icon: wanted-reward
    system: { cost: null, slots: 0 }
    description:
      en: Proof that you may lawfully hunt and hold a fugitive.
      it: La prova che puoi legalmente braccare e trattenere un fuggitivo.

  - key: laser-scalpel
    type: weapon
    name: { en: Laser Scalpel, it: Bisturi laser }
    icon: laser-precision
    system: { damage: d4, form: melee, damageType: energy, cost: null }
    description:
      en: |
        Cuts and cauterises in one stroke.
        House rule: in a fight it is a d4 energy weapon.
      it: |
        Taglia e cauterizza in un solo gesto.
        Regola della casa: in combattimento è un'arma a energia da d4.

  - key: bioscanner
    name: { en: Bioscanner, it: Bioscanner }
    icon: heart-beats
    system: { cost: null }
    description:
      en: |
        Reads vital signs, and finds injuries and infections.
        House rule: it has the profile of [a hand scanner](equipment/hand-scanner).
      it: |
        Legge i parametri vitali e individua ferite e infezioni.
        Regola della casa: ha il profilo di [uno scanner manuale](equipment/hand-scanner).

  - key: white-coat
    name: { en: White Coat, it: Camice bianco }
    icon: lab-coat
    system: { cost: null, slots: 0 }
    description:
      en: People tend to do as they are told by whoever wears it.
      it: La gente tende a dare retta a chi lo indossa.

  - key: elegant-clothes
    name: { en: Elegant Clothes, it: Vestiti eleganti }
    icon: tie
    system: { cost: null, slots: 0 }
    description:
      en: Fit for an embassy dinner on any world.
      it: Adatti a una cena in ambasciata su qualunque mondo.

  - key: diplomatic-passport
    name: { en: Diplomatic Passport, it: Passaporto diplomatico }
    icon: passport
    system: { cost: null, slots: 0 }
    description:
      en: Gets you across borders with few questions asked.
      it: Ti fa passare le frontiere con poche domande.

  - key: secured-suitcase
    name: { en: Secured Suitcase, it: Valigia Protetta }
    icon: briefcase
    system: { cost: null }
    description:
      en: A reinforced case that opens only for its owner.
      it: Una valigia rinforzata che si apre solo per il proprietario.

  - key: portable-analysis-kit
    name: { en: Portable Analysis Kit, it: Kit di analisi portatile }
    icon: microscope
    system: { cost: null }
    description:
      en: A field laboratory that tells you what a sample is made of.
      it: Un laboratorio da campo che rivela di che cosa è fatto un campione.

  - key: all-round-digital-library
    name: { en: All-round Digital Library, it: Biblioteca digitale universale }
    icon: bookshelf
    system: { cost: null, slots: 0 }
    description:
      en: Reference works on nearly everything, on one chip.
      it: Opere di consultazione su quasi tutto, in un solo chip.

  - key: chemical-reagents
    name: { en: Chemical Reagents, it: Reagenti Chimici }
    icon: round-bottom-flask
    system: { cost: null }
    description:
      en: Vials for testing, dissolving and the occasional bang.
      it: Fiale per analizzare, sciogliere e, ogni tanto, fare un botto.

  - key: augmented-reality-goggles
    name: { en: Augmented Reality Goggles, it: Occhiali per realtà aumentata }
    icon: vr-headset
    system: { cost: null, slots: 0 }
    description:
      en: They lay notes and measurements over whatever you look at.
      it: Sovrappongono note e misure a tutto ciò che guardi.

  - key: knife
    type: weapon
    name: { en: Knife, it: Coltello }
    icon: switchblade
    system: { damage: d6, form: melee, damageType: kinetic, cost: null, tags: [hidden] }
    description:
      en: |
        A plain blade that fits in a boot.
        House rule: it has the profile of [a dagger](equipment/dagger-cudgel-sickle-staff).
      it: |
        Una lama semplice che sta in uno stivale.
        Regola della casa: ha il profilo di [un pugnale](equipment/dagger-cudgel-sickle-staff).

  - key: playing-cards
    name: { en: Playing Cards, it: Carte da gioco }
    icon: poker-hand
    system: { cost: null, slots: 0 }
    description:
      en: A worn deck, for long jumps and other people's wages.
      it: Un mazzo consunto, per i lunghi viaggi e le paghe altrui.

  - key: smokes
    name: { en: Smokes, it: Sigarette }
    icon: cigarette
    system: { cost: null, slots: 0 }
    description:
      en: A bad habit, a small bribe, or a way to start talking.
      it: Un brutto vizio, una piccola mazzetta o un modo per attaccare discorso.

  - key: iridescent-robes
    name: { en: Iridescent Robes, it: Vesti iridescenti }
    icon: cape
    system: { cost: null, slots: 0 }
    description:
      en: They change colour as you move, and announce your rank from afar.
      it: Cambiano colore a ogni passo e annunciano il tuo rango da lontano.

  - key: diplomatic-pass
    name: { en: Diplomatic Pass, it: Lasciapassare diplomatico }
    icon: wax-seal
    system: { cost: null, slots: 0 }
    description:
      en: A sealed letter that asks every official to let you through.
      it: Una lettera sigillata che chiede a ogni funzionario di lasciarti passare.

  - key: enhanced-charm
    name: { en: Enhanced Charm, it: Fascino potenziato }
    icon: charm
    system: { cost: null, slots: 0, saveBonus: { wil: 2 } }
    description:
      en: A cultivated presence that gives +2 on WIL saves.
      it: Un carisma coltivato che dà +2 ai tiri salvezza su VOL.

  - key: foil
    type: weapon
    name: { en: Foil, it: Fioretto }
    icon: fencer
    system: { damage: d8, form: melee, damageType: kinetic, cost: null }
    description:
      en: |
        A slim duelling blade, worn as much for show as for honour.
        House rule: it has the profile of [a sword](equipment/spear-sword-mace-axe-flail).
      it: |
        Una sottile lama da duello, portata per eleganza quanto per onore.
        Regola della casa: ha il profilo di [una spada](equipment/spear-sword-mace-axe-flail).

  - key: sniper-rifle
    type: weapon
    name: { en: Sniper Rifle, it: Fucile di precisione }
    icon: lee-enfield
    system: { damage: d10, form: rifle, damageType: kinetic, cost: null, slots: 2 }
    description:
      en: |
        A long barrel and a scope, for one careful shot.
        House rule: it has the profile of [a projectile rifle](equipment/projectile-rifle).
      it: |
        Canna lunga e mirino, per un solo colpo ben studiato.
        Regola della casa: ha il profilo di [un fucile a proiettili](equipment/projectile-rifle).

  - key: survival-knife
    type: weapon
    name: { en: Survival Knife, it: Coltello di sopravvivenza }
    icon: trench-knife
    system: { damage: d6, form: melee, damageType: kinetic, cost: null, tags: [hidden] }
    description:
      en: |
        A saw-backed blade, as useful in camp as in a fight.
        House rule: it has the profile of [a dagger](equipment/dagger-cudgel-sickle-staff).
      it: |
        Una lama dal dorso seghettato, utile al campo quanto in battaglia.
        Regola della casa: ha il profilo di [un pugnale](equipment/dagger-cudgel-sickle-staff).

  - key: insulating-gloves
    name: { en: Insulating Gloves, it: Guanti isolanti }
    icon: gloves
    system: { cost: null, slots: 0 }
    description:
      en: They keep heat and current away from your hands.
      it: Tengono calore e corrente lontani dalle mani.

  - key: gas-mask
    name: { en: Gas Mask, it: Maschera antigas }
    icon: gas-mask
    system: { cost: null }
    description:
      en: |
        Lets you breathe through smoke and fumes.
        House rule: it has the profile of [an environment mask](equipment/environment-mask).
      it: |
        Ti permette di respirare tra fumo ed esalazioni.
        Regola della casa: ha il profilo di [una maschera ambientale](equipment/environment-mask).

  - key: sunglasses
    name: { en: Sunglasses, it: Occhiali da sole }
    icon: sunglasses
    system: { cost: null, slots: 0 }
    description:
      en: Nobody can tell where you are looking.
      it: Nessuno capisce dove stai guardando.

  - key: raincoat
    name: { en: Raincoat, it: Impermeabile }
    icon: cloak
    system: { cost: null, slots: 0 }
    description:
      en: Long, drab and easy to forget in a crowd.
      it: Lungo, anonimo e facile da dimenticare tra la folla.

  - key: old-fashioned-clothes
    name: { en: Old-fashioned Clothes, it: Vestiti antiquati }
    icon: fur-shirt
    system: { cost: null, slots: 0 }
    description:
      en: Hide and homespun, which draw stares in any starport.
      it: Pelli e tela grezza, che attirano sguardi in ogni spazioporto.

  - key: mechanics-overalls
    name: { en: Mechanic's Overalls, it: Tuta da meccanico }
    icon: monkey-wrench
    system: { cost: null, slots: 0 }
    description:
      en: All pockets and grease stains, and never out of place on a dock.
      it: Tutta tasche e macchie di grasso, e mai fuori posto in un molo.

  - key: clipper
    name: { en: Clipper, it: Tagliafili }
    icon: bolt-cutter
    system: { cost: null }
    description:
      en: Snips and strips wire, fences included.
      it: Taglia e spela i fili, recinzioni comprese.

  - key: commercial-license
    name: { en: Commercial License, it: Licenza commerciale }
    icon: contract
    system: { cost: null, slots: 0 }
    description:
      en: Proof that you may buy, sell and haul cargo between worlds.
      it: La prova che puoi comprare, vendere e trasportare merci tra i mondi.

  - key: guild-uniform
    name: { en: Guild Uniform, it: Uniforme della gilda }
    icon: captain-hat-profile
    system: { cost: null, slots: 0 }
    description:
      en: Tells every harbour master that a guild stands behind you.
      it: Dice a ogni capitano di porto che hai una gilda alle spalle.

  - key: heated-uniform
    name: { en: Heated Uniform, it: Uniforme riscaldata }
    icon: thermometer-hot
    system: { cost: null, slots: 0 }
    description:
      en: A flight suit that keeps you warm in a cold cockpit.
      it: Una tuta di volo che ti tiene al caldo in una cabina gelida.
