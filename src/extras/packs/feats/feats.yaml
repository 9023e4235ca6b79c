type: gear
entries:
  - key: fast-healer
    name: { en: Fast Healer, it: Guarigione rapida }
    icon: plerion/healing
    system: { slots: 0 }
    description:
      en: |
        A [feat](rules/manoeuvres/feats) of those who have been patched up more often than they can count.
        House rule: +1 maximum STR. Twice between nights' rests, a short rest or a healing kit also restores 1 STR.
      it: |
        Una [dote](rules/manoeuvres/feats) di chi è stato rattoppato più volte di quante ne ricordi.
        Regola della casa: +1 alla FOR massima. Due volte tra una notte di riposo e l'altra, un riposo breve o un kit di cura restituisce anche 1 FOR.

  - key: unbreakable-mind
    name: { en: Unbreakable Mind, it: Mente indomita }
    icon: plerion/brain
    system: { slots: 0 }
    description:
      en: |
        A [feat](rules/manoeuvres/feats) of those whom nothing frightens and nobody commands.
        House rule: +1 maximum WIL. Saves against fear and mind control are enhanced. Psionic damage is 1d6 less, but at least 1.
      it: |
        Una [dote](rules/manoeuvres/feats) di chi non teme nulla e non obbedisce a nessuno.
        Regola della casa: +1 alla VOL massima. I tiri salvezza contro paura e controllo mentale sono potenziati. Il danno psionico è ridotto di 1d6, ma è almeno 1.
