folder: events
entries:
  - key: space-events
    name: { en: Space Events, it: Eventi nello spazio }
    icon: asteroid
    formula: 2d6
    description:
      en: |-
        Roll each time a starship drops out of odd space.
        An anomaly is a hazard such as a flare or a field of rocks. An advantage is a lucky break, such as a friendly beacon or an offer of work.
      it: |-
        Tira ogni volta che un'astronave esce dallo spazio differenziale.
        Un'anomalia è un pericolo come un brillamento o un campo di rocce. Un vantaggio è un colpo di fortuna, come un radiofaro amico o un'offerta di lavoro.
    rows:
      - roll: 2-3
        en: Ship malfunction (deactivate one module)
        it: Malfunzionamento della nave (disattivare un modulo)
      - { roll: 4-6, en: Space Anomaly, it: Anomalia spaziale }
      - { roll: 7, en: Encounter (roll on reaction), it: Incontro (tirare sulla reazione), next: reactions }
      - { roll: 8-10, en: Distress call, it: Chiamata di soccorso }
      - { roll: 11-12, en: Advantage, it: Vantaggio }

  - key: exploration-events
    name: { en: Exploration Events, it: Eventi di esplorazione }
    icon: compass
    formula: 2d6
    description:
      en: |-
        Roll for each day of travel across unknown ground.
        An advantage is a lucky break, such as welcoming locals, good hunting or a healing herb.
      it: |-
        Tira per ogni giorno di viaggio in territorio sconosciuto.
        Un vantaggio è un colpo di fortuna, come gente ospitale, buona caccia o un'erba medicinale.
    rows:
      - { roll: 2-3, en: Transport malfunction, it: Malfunzionamento del trasporto }
      - { roll: 4-6, en: Weather shift, it: Cambio di tempo atmosferico }
      - { roll: 7, en: Encounter (roll on reaction), it: Incontro (tira sulla reazione), next: reactions }
      - { roll: 8-10, en: Clue regarding next encounter, it: Indizio sul prossimo incontro }
      - { roll: 11-12, en: Advantage, it: Vantaggio }

  - key: salvage-events
    name: { en: Salvage Events, it: Eventi di recupero }
    icon: ship-wreck
    formula: 2d6
    description:
      en: |-
        Roll for each room that the crew explores in a wreck.
        A local change alters the surroundings. An advantage is a lucky break.
      it: |-
        Tira per ogni ambiente che l'equipaggio esplora in un relitto.
        Un cambiamento locale altera l'ambiente. Un vantaggio è un colpo di fortuna.
    rows:
      - { roll: 2-3, en: Exhaustion (need to rest), it: Sfinimento (bisogno di riposo) }
      - { roll: 4-6, en: Local change, it: Cambiamento locale }
      - { roll: 7, en: Encounter (roll on reaction), it: Incontro (tira sulla reazione), next: reactions }
      - { roll: 8-10, en: Clue regarding next encounter, it: Indizio sul prossimo incontro }
      - { roll: 11-12, en: Advantage, it: Vantaggio }
