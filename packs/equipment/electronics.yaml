folder: electronics
type: gear
entries:
  - key: binoculars
    name: { en: Binoculars, it: Binocolo }
    icon: binoculars
    system: { cost: 75 }
    description:
      en: Shows who is on the ridge before they are in range.
      it: Mostra chi c'è sul crinale prima che arrivi a tiro.

  - key: flashlight
    name: { en: Flashlight, it: Torcia elettrica }
    icon: flashlight
    system: { cost: 10 }
    description:
      en: A long, steady beam. It also tells everyone where you are.
      it: Un fascio di luce lungo e stabile. Rivela anche a tutti dove sei.

  - key: hand-scanner
    name: { en: Hand Scanner, it: Scanner manuale }
    icon: radar-sweep
    system: { cost: 2000 }
    description:
      en: Reads the air, radiation, materials and signs of life nearby.
      it: Analizza aria, radiazioni, materiali e segni di vita nei dintorni.

  - key: ir-nightvision-goggles
    name: { en: IR/Nightvision Goggles, it: Occhiali IR/per visione notturna }
    icon: night-vision
    system: { cost: 750 }
    description:
      en: See by starlight or by body heat, without showing a light.
      it: Per vedere alla luce delle stelle o al calore dei corpi, senza accendere nulla.

  - key: neural-link-cyberdeck
    name: { en: Neural Link Cyberdeck, it: Cyberdeck a collegamento neurale }
    icon: circuitry
    system: { cost: 5000, slots: 2 }
    description:
      en: Takes your mind into a network. Your body stays behind, and needs a guard.
      it: Porta la tua mente dentro una rete. Il corpo resta indietro, e va sorvegliato.

  - key: personal-comms
    name: { en: Personal Comms, it: Comunicatore personale }
    icon: walkie-talkie
    system: { cost: 150 }
    description:
      en: Keeps you in touch with the crew and the ship. Every character starts with one.
      it: Ti tiene in contatto con l'equipaggio e con la nave. Ogni personaggio parte con uno.

  - key: personal-drone
    name: { en: Personal Drone, it: Drone personale }
    icon: delivery-drone
    system: { cost: 500, slots: 2, armor: 1, bonusArmor: true, uses: { value: 3, max: 3 } }
    description:
      en: |
        A hovering companion that scouts ahead and gets in the way of shots. Models run from 500 to 10,000 credits.
        House rule: its three uses are its 3 HP. With none left, it gives no armor.
      it: |
        Un compagno volante che va in avanscoperta e intercetta i colpi. I modelli costano da 500 a 10.000 crediti.
        Regola della casa: i tre usi sono i suoi 3 PF. Quando finiscono, non dà più Armatura.

  - key: portable-computer
    name: { en: Portable Computer, it: Computer portatile }
    icon: laptop
    system: { cost: 500 }
    description:
      en: Stores maps and records, runs the numbers, and talks to most terminals.
      it: Conserva mappe e archivi, esegue calcoli e dialoga con quasi ogni terminale.

  - key: universal-translator
    name: { en: Universal Translator, it: Traduttore universale }
    icon: conversation
    system: { cost: 2500 }
    description:
      en: Interprets speech as it is spoken. Jokes and insults may suffer.
      it: Traduce il parlato in tempo reale. Battute e insulti possono risentirne.

  - key: language-pack
    name: { en: Language Pack, it: Pacchetto lingua }
    icon: talk
    system: { cost: 500 }
    description:
      en: Translates a single language. Add which one to the name.
      it: Traduce una sola lingua. Aggiungi quale al nome.
