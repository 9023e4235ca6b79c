entries:
  - key: starter
    name: { en: Starter, it: Inizio }
    pages:
      - key: running-it
        name: { en: Running It, it: Come giocarla }
        en: To be written.
        it: Da scrivere.
        data:
          job: { title: { en: A, it: B } }
