type: implant
entries:
  - key: air-filter
    name: { en: Air Filter, it: Filtro dell'aria }
    icon: lungs
    system: { cost: 10000, immune: [atmosphere] }
    description:
      en: You breathe safely in toxic or unbreathable atmospheres.
      it: Respiri senza danno in atmosfere tossiche o irrespirabili.

  - key: augmented-reflexes
    name: { en: Augmented Reflexes, it: Riflessi aumentati }
    icon: sprint
    system: { cost: 15000, bonuses: { dex: 2 } }
    description:
      en: Rewired nerves give +2 DEX while the implant works.
      it: Nervi ricablati danno +2 DES finché l'impianto funziona.

  - key: blade-implant
    name: { en: Blade Implant, it: Impianto a lama }
    icon: steel-claws
    system: { cost: 3000, holds: melee-weapon }
    description:
      en: |
        A melee weapon of your choice lies hidden in your body until you use it.
        House rule: fit one of your melee weapons to it, and that weapon takes no slot.
      it: |
        Un'arma da mischia a tua scelta resta nascosta nel corpo finché non la usi.
        Regola della casa: montaci una delle tue armi da mischia, che così non occupa spazi.

  - key: cloaking
    name: { en: Cloaking, it: Camuffamento }
    icon: invisible-face
    system: { cost: 25000, boost: invisible, uses: { value: 1, max: 1 } }
    description:
      en: Your bare skin bends light. Naked, you are invisible for up to 10 minutes at a stretch each day.
      it: La tua pelle devia la luce. Senza nulla addosso, sei invisibile fino a 10 minuti di fila al giorno.

  - key: dermal-plating
    name: { en: Dermal Plating, it: Placcatura dermica }
    icon: metal-scales
    system: { cost: 20000, bonuses: { armor: 1 } }
    description:
      en: A protective layer under all your skin gives +1 armor, up to 3 in all.
      it: Uno strato protettivo sotto tutta la pelle dà +1 Armatura, fino a un totale di 3.

  - key: detoxifier
    name: { en: Detoxifier, it: Depuratore }
    icon: liver
    system: { cost: 3000, immune: [poison] }
    description:
      en: An artificial liver clears every toxin from your body, radioactivity included.
      it: Un fegato artificiale elimina dal corpo ogni tossina, radioattività compresa.

  - key: firearm-implant
    name: { en: Firearm Implant, it: Impianto con arma da fuoco }
    icon: gunshot
    system: { cost: 7000, holds: ranged-weapon }
    description:
      en: |
        A ranged weapon of your choice lies hidden in your body until you use it.
        House rule: fit one of your ranged weapons to it, and that weapon takes no slot.
      it: |
        Un'arma a distanza a tua scelta resta nascosta nel corpo finché non la usi.
        Regola della casa: montaci una delle tue armi a distanza, che così non occupa spazi.

  - key: prosthetic-limb
    name: { en: Prosthetic Limb, it: Arto artificiale }
    icon: mechanical-arm
    system: { cost: 15000, bonuses: { dex: 1, str: 1 }, perLimb: true }
    description:
      en: "A stronger, nimbler arm or leg. Each gives +1 STR and +1 DEX: set the quantity to the number of limbs."
      it: "Un braccio o una gamba più forte e agile. Ogni arto dà +1 FOR e +1 DES: indica quanti nella quantità."

  - key: reinforced-skeleton
    name: { en: Reinforced Skeleton, it: Scheletro rinforzato }
    icon: skeleton-inside
    system: { cost: 35000, bonuses: { str: 2 } }
    description:
      en: Alloy over every bone gives +2 STR while the implant works.
      it: Una lega che riveste ogni osso dà +2 FOR finché l'impianto funziona.

  - key: repair-nanobots
    name: { en: Repair Nanobots, it: Nanobot riparatori }
    icon: nano-bot
    system: { cost: 5000, nanobots: true }
    description:
      en: Machines in your blood restore your HP as soon as a hit has been resolved. Lost STR stays lost.
      it: Macchine nel sangue ripristinano i PF non appena il danno è risolto. La FOR persa resta persa.

  - key: stimulants-dispenser
    name: { en: Stimulants Dispenser, it: Distributore di stimolanti }
    icon: syringe
    system: { cost: 3000, boost: stimulated, uses: { value: 3, max: 3 } }
    description:
      en: A dose gives +1 DEX for one round. You can take three a day, and no more than two in a row.
      it: Una dose dà +1 DES per un round. Puoi prenderne tre al giorno, e non più di due di fila.
