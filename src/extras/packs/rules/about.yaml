entries:
  - key: about
    name: { en: About Plerion Extras, it: Informazioni su Plerion Extras }
    pages:
      - key: about
        name: { en: Four optional rule sets, it: Quattro regolamenti opzionali }
        en: |
          Each set comes from another game, and has its own journal here with credit to its source. The mechanics are the sources' and the words are ours.
          A referee turns each set on or off in the game settings. Turning off a set, or the whole module, deletes nothing.
        it: |
          Ogni regolamento viene da un altro gioco e ha qui il proprio diario, che ne cita la fonte. Le meccaniche sono delle fonti, le parole sono nostre.
          L'arbitro attiva o disattiva ciascun regolamento nelle impostazioni di gioco. Disattivare un regolamento, o l'intero modulo, non cancella nulla.
