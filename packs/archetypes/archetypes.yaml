type: archetype
entries:
  - key: bounty-hunter
    name: { en: Bounty Hunter, it: Cacciatore di taglie }
    icon: wanted-reward
    description:
      en: You track down people who would rather stay lost, and bring them back for the price on their heads. Someone on every station owes you a tip or a grudge.
      it: Rintracci chi preferirebbe non farsi trovare e lo riporti indietro per la taglia. In ogni stazione c'è chi ti deve una soffiata o ti serba rancore.
    grants:
      - equipment/ballistic-gel-coat
      - equipment/flechette-rifle
      - equipment/electrowhip
      - equipment/stunner
      - equipment/portable-containment-field
      - equipment/license

  - key: croaker
    name: { en: Croaker, it: Segaossa }
    icon: stethoscope
    description:
      en: A doctor with no hospital, you keep a crew alive wherever there is a berth going. Nobody shoots at you first.
      it: Medico senza ospedale, tieni in vita l'equipaggio che ti offre una cuccetta. Nessuno spara a te per primo.
    grants:
      - equipment/trauma-medikit
      - equipment/laser-scalpel
      - equipment/bioscanner
      - equipment/white-coat
      - cybernetics/cortical-implant
      - cybernetics/eye-implant

  - key: emissary
    name: { en: Emissary, it: Emissario }
    icon: shaking-hands
    description:
      en: You speak for those who cannot be seen talking to each other. Doors open for you, and both sides blame you afterwards.
      it: Parli a nome di chi non può farsi vedere a trattare. Le porte ti si aprono, e dopo entrambe le parti danno la colpa a te.
    grants:
      - equipment/elegant-clothes
      - equipment/diplomatic-passport
      - equipment/secured-suitcase
      - equipment/universal-translator
      - equipment/personal-comms
      - talents/telepathy

  - key: expert
    name: { en: Expert, it: Esperto }
    icon: microscope
    description:
      en: When the crew finds something nobody understands, they hand it to you. You usually have an answer, and always an opinion.
      it: Quando l'equipaggio trova qualcosa che nessuno capisce, lo passa a te. Di solito hai una risposta, e sempre un'opinione.
    grants:
      - equipment/portable-computer
      - equipment/portable-analysis-kit
      - equipment/all-round-digital-library
      - equipment/chemical-reagents
      - equipment/augmented-reality-goggles
      - cybernetics/brain-augmentation

  - key: freelancer
    name: { en: Freelancer, it: Libero professionista }
    icon: ammo-box
    description:
      en: You fight other people's wars by the day. Your loyalty is real, and lasts as long as the contract.
      it: Combatti a giornata le guerre degli altri. La tua lealtà è sincera, e dura quanto il contratto.
    grants:
      - equipment/projectile-rifle
      - equipment/knife
      - equipment/boarding-armor
      - equipment/survival-kit
      - equipment/playing-cards
      - equipment/smokes

  - key: highborn
    name: { en: Highborn, it: Nobile }
    icon: crown
    description:
      en: You were raised to rule and have never had to queue. Decide whether you left home for the thrill or because you had to.
      it: Sei cresciuto per comandare e non hai mai fatto una fila. Decidi se hai lasciato casa per capriccio o perché costretto.
    grants:
      - equipment/iridescent-robes
      - equipment/diplomatic-pass
      - equipment/enhanced-charm
      - equipment/foil
      - shipyard/yacht
      - retainers/manservant

  - key: hitman
    name: { en: Hitman, it: Sicario }
    icon: hooded-assassin
    description:
      en: You are paid to kill people whom nobody else can reach. Patience and distance do most of the work.
      it: Ti pagano per uccidere chi nessun altro riesce a raggiungere. Pazienza e distanza fanno quasi tutto il lavoro.
    grants:
      - equipment/ir-nightvision-goggles
      - equipment/binoculars
      - equipment/sniper-rifle
      - equipment/silencer
      - equipment/ballistic-vest
      - cybernetics/cloaking

  - key: jarhead
    name: { en: Jarhead, it: Marine }
    icon: corporal
    description:
      en: You were drilled and wired to go first through the breach. So far you have always come back.
      it: Ti hanno addestrato e potenziato per entrare per primo nella breccia. Finora sei sempre tornato.
    grants:
      - equipment/survival-knife
      - equipment/frag-grenade
      - equipment/energy-rifle
      - equipment/tactical-body-armor
      - cybernetics/direct-neural-interface
      - cybernetics/cortical-implant

  - key: matterjammer
    name: { en: Matterjammer, it: Piegamateria }
    icon: fire-spell-cast
    description:
      en: Your mind pushes, burns and shocks whatever is in front of you. Each display drains your WIL, so pick your moment.
      it: La tua mente spinge, brucia e folgora ciò che hai davanti. Ogni prodigio consuma VOL, quindi scegli bene il momento.
    grants:
      - talents/ergokinesis
      - talents/psychokinesis
      - talents/pyrokinesis
      - equipment/insulating-gloves
      - equipment/gas-mask
      - equipment/ballistic-vest

  - key: mindbender
    name: { en: Mindbender, it: Dominatore mentale }
    icon: brainstorm
    description:
      en: You walk in and out of other people's heads, and sometimes move the furniture. Even your friends wonder which ideas are their own.
      it: Entri ed esci dalla testa degli altri, e a volte sposti i mobili. Perfino gli amici si chiedono quali idee siano davvero loro.
    grants:
      - talents/telepathy
      - talents/thought-control
      - talents/dreamwalking
      - equipment/staff
      - equipment/sunglasses
      - equipment/raincoat

  - key: operative
    name: { en: Operative, it: Agente }
    icon: spy
    description:
      en: You do quiet work for a power that would deny knowing you. Decide who gives the orders, and how much the crew knows.
      it: Lavori nell'ombra per un potere che negherebbe di conoscerti. Decidi chi ti dà gli ordini, e quanto ne sa l'equipaggio.
    grants:
      - equipment/projectile-pistol
      - equipment/silencer
      - equipment/ballistic-vest
      - cybernetics/cloaking
      - cybernetics/eye-implant
      - cybernetics/mindshield

  - key: rockhopper
    name: { en: Rockhopper, it: Saltaroccia }
    icon: miner
    description:
      en: You make a living from ore, one asteroid at a time. Vacuum, long shifts and bad air no longer bother you.
      it: Vivi di minerali, un asteroide alla volta. Il vuoto, i turni lunghi e l'aria cattiva non ti pesano più.
    grants:
      - equipment/standard-spacesuit
      - equipment/laser-drill
      - equipment/vacuum-emergency-kit
      - cybernetics/stimulants-dispenser
      - cybernetics/detoxifier
      - shipyard/miner

  - key: routeplanner
    name: { en: Routeplanner, it: Navigatore }
    icon: sextant
    description:
      en: Half of your thinking happens in the ship's computer. Without you, a jump between stars is a guess.
      it: Metà dei tuoi pensieri passa dal computer di bordo. Senza di te, un salto tra le stelle è una scommessa.
    grants:
      - cybernetics/spacesense
      - cybernetics/neural-datalink
      - cybernetics/brain-augmentation
      - cybernetics/integrated-comms
      - cybernetics/cortical-implant
      - cybernetics/direct-neural-interface

  - key: savage
    name: { en: Savage, it: Selvaggio }
    icon: barbarian
    description:
      en: Where you come from, the stars were only lights. You can hunt, track and endure when every battery is flat.
      it: Da dove vieni, le stelle erano soltanto luci. Sai cacciare, seguire tracce e resistere quando ogni batteria è scarica.
    grants:
      - equipment/survival-kit
      - equipment/arrows
      - equipment/bow
      - { entry: equipment/spear-sword-mace-axe-flail, name: { en: Mace, it: Mazza } }
      - equipment/old-fashioned-clothes
      - equipment/chainmail

  - key: shaper
    name: { en: Shaper, it: Smanettatore }
    icon: auto-repair
    description:
      en: You know the ship by its rattles, and keep it flying on scrap. When something breaks, everyone looks at you.
      it: Riconosci la nave dai suoi cigolii e la fai volare con pezzi di recupero. Quando qualcosa si rompe, tutti guardano te.
    grants:
      - equipment/toolkit
      - equipment/hand-scanner
      - equipment/flashlight
      - equipment/laser-cutter
      - equipment/personal-comms
      - equipment/mechanics-overalls

  - key: smuggler
    name: { en: Smuggler, it: Contrabbandiere }
    icon: hand-truck
    description:
      en: You move what customs would rather you did not. You know which docks ask no questions, and what that costs.
      it: Trasporti ciò che la dogana preferirebbe fermare. Sai in quali moli non si fanno domande, e quanto costa.
    grants:
      - equipment/personal-drone
      - equipment/energy-pistol
      - equipment/electrowhip
      - cybernetics/air-filter
      - cybernetics/stimulants-dispenser
      - equipment/ballistic-cloth-jacket

  - key: techie
    name: { en: Techie, it: Tecnico }
    icon: processor
    description:
      en: Locks, networks and robots tend to do as you ask. Give you a terminal and ten minutes, and the place is yours.
      it: Serrature, reti e robot tendono a darti retta. Con un terminale e dieci minuti, il posto è tuo.
    grants:
      - equipment/toolkit
      - cybernetics/neural-datalink
      - equipment/duct-tape
      - equipment/flashlight
      - equipment/portable-computer
      - equipment/clipper

  - key: trader
    name: { en: Trader, it: Mercante }
    icon: trade
    description:
      en: You buy where it is cheap and sell where it is not, whatever lies between. Every port is a chance to haggle.
      it: Compri dove costa poco e vendi dove costa caro, qualunque cosa ci sia in mezzo. Ogni porto è un'occasione per contrattare.
    grants:
      - equipment/commercial-license
      - equipment/guild-uniform
      - equipment/boarding-blade
      - equipment/stun-pistol
      - cybernetics/ear-implant
      - equipment/universal-translator

  - key: trailblazer
    name: { en: Trailblazer, it: Pioniere }
    icon: hiking
    description:
      en: You go where the charts stop, and are first down the ramp. You would sooner greet a stranger than shoot one.
      it: Vai dove finiscono le mappe e scendi per primo dalla rampa. Uno sconosciuto preferisci salutarlo che sparargli.
    grants:
      - equipment/stun-pistol
      - equipment/synthetic-mesh
      - equipment/universal-translator
      - equipment/environment-mask
      - equipment/first-aid-kit
      - equipment/personal-comms

  - key: voidcutter
    name: { en: Voidcutter, it: Tagliavuoto }
    icon: starfighter
    description:
      en: You fly by nerve, plugged straight into the helm. Solid ground feels slow.
      it: Voli d'istinto, collegato direttamente ai comandi. La terraferma ti sembra lenta.
    grants:
      - cybernetics/augmented-reflexes
      - cybernetics/cortical-implant
      - cybernetics/eye-implant
      - cybernetics/integrated-comms
      - cybernetics/direct-neural-interface
      - equipment/heated-uniform
