folder: missions
entries:
  - key: mission-who
    name: { en: "Mission: Who", it: "Missione: Chi" }
    icon: person
    formula: 1d6
    description:
      en: Roll when making a mission, for who is asking.
      it: Tira quando crei una missione, per sapere chi la chiede.
    rows:
      - { roll: 1, en: An organization, it: Un'organizzazione }
      - { roll: 2, en: A local authority, it: Un ente locale }
      - { roll: 3, en: An old friend or relative, it: Un vecchio amico o parente }
      - { roll: 4, en: An old mentor, it: Un vecchio mentore }
      - { roll: 5, en: A local population in need, it: Una popolazione locale bisognosa }
      - { roll: 6, en: A blackmailer, it: Un ricattatore }

  - key: mission-what
    name: { en: "Mission: What", it: "Missione: Che cosa" }
    icon: scroll-unfurled
    formula: 1d6
    description:
      en: Roll when making a mission, for the job to be done.
      it: Tira quando crei una missione, per il lavoro da svolgere.
    rows:
      - { roll: 1, en: Recover an Artifact, it: Recuperare un Artefatto }
      - { roll: 2, en: Stop the pirates, it: Fermare i pirati }
      - { roll: 3, en: Salvage a derelict, it: Recuperare un relitto }
      - { roll: 4, en: Extinguish a debt, it: Estinguere un debito }
      - { roll: 5, en: Escort or delivery, it: Scorta o consegna }
      - { roll: 6, en: Rescue someone, it: Salvare qualcuno }

  - key: mission-why
    name: { en: "Mission: Why", it: "Missione: Perché" }
    icon: light-bulb
    formula: 1d6
    description:
      en: Roll when making a mission, for the crew's reason to accept.
      it: Tira quando crei una missione, per il motivo che spinge l'equipaggio ad accettare.
    rows:
      - { roll: 1, en: To help the inquirer, it: Aiutare il richiedente }
      - { roll: 2, en: For the reward, it: Per la ricompensa }
      - { roll: 3, en: A prophecy, it: Una profezia }
      - { roll: 4, en: Conscience, it: Coscienza }
      - { roll: 5, en: To seek fortune and glory, it: Cercare fortuna e gloria }
      - { roll: 6, en: To avenge a wrong, it: Vendicare un torto }

  - key: mission-where
    name: { en: "Mission: Where", it: "Missione: Dove" }
    icon: treasure-map
    formula: 1d6
    description:
      en: Roll when making a mission, for where it leads.
      it: Tira quando crei una missione, per sapere dove conduce.
    rows:
      - { roll: 1, en: Pirate Base, it: Base Pirata }
      - { roll: 2, en: Nearby Colony, it: Colonia vicina }
      - { roll: 3, en: Faraway System, it: Sistema lontano }
      - { roll: 4, en: Derelict Ship, it: Nave abbandonata }
      - { roll: 5, en: Government Facility, it: Struttura governativa }
      - { roll: 6, en: Drifter Fleet, it: Flotta vagabonda }

  - key: mission-how
    name: { en: "Mission: How", it: "Missione: Come" }
    icon: conversation
    formula: 1d6
    description:
      en: Roll when making a mission, for how the crew comes to hear of it.
      it: Tira quando crei una missione, per sapere come l'equipaggio ne viene a conoscenza.
    rows:
      - { roll: 1, en: An unexpected visitor, it: Una visita inattesa }
      - { roll: 2, en: An old acquaintance, it: Una vecchia conoscenza }
      - { roll: 3, en: Local rumors, it: Voci del posto }
      - { roll: 4, en: Condition of release, it: Condizione per il rilascio }
      - { roll: 5, en: By chance, it: Per caso }
      - { roll: 6, en: A found object, it: Un oggetto trovato }

  - key: mission-obstacle
    name: { en: "Mission: Obstacle", it: "Missione: Ostacolo" }
    icon: barrier
    formula: 1d6
    description:
      en: Roll when making a mission, for the twist that gets in the way.
      it: Tira quando crei una missione, per l'imprevisto che la complica.
    rows:
      - { roll: 1, en: Interference, it: Interferenza, next: mission-interference }
      - { roll: 2, en: Deception, it: Inganno }
      - { roll: 3, en: Different target, it: Obiettivo diverso }
      - { roll: 4, en: Impostor in the party, it: Impostore nel gruppo }
      - { roll: 5, en: Too late or too early, it: Troppo tardi o troppo presto }
      - { roll: 6, en: Target elsewhere, it: Obiettivo altrove }

  - key: mission-interference
    name: { en: "Mission: Interference", it: "Missione: Interferenza" }
    icon: stop-sign
    formula: 1d6
    description:
      en: Roll when a mission's obstacle is Interference, for its source.
      it: Tira quando l'ostacolo di una missione è un'Interferenza, per scoprirne l'origine.
    rows:
      - { roll: 1-2, en: Ship malfunction, it: Malfunzionamento della nave }
      - { roll: 3-4, en: Another party, it: Un altro gruppo }
      - { roll: 5-6, en: An authority, it: Un'autorità }
