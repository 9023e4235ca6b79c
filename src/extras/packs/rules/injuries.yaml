entries:
  - key: injuries
    name: { en: Structural Injuries, it: Lesioni strutturali }
    pages:
      - key: rolling
        name: { en: Injuring a construct, it: Lesionare un costrutto }
        en: |
          Robots, the undead and other constructs do not bleed, but their parts break. The referee marks a creature as a **construct** on its sheet.
          - Roll the [hit location](tables/hit-location), and then its sub-area.
          - Roll on that sub-area's injury table. Only a bearing segment has one table for crushing blows and another for the rest.
          House rule: an injury is offered when a construct loses STR and still stands. Roll once for every 3 STR lost, and at least once. The attacker picks one result.
          The hit card does all this, and Undo takes the injury back with the hit.
          ## Ob dice
          Roll six-sided dice and add them up. Each 6 counts for nothing and is replaced by two new dice, for as long as it keeps coming.
          ## Source
          The tables are Lycan's house rules for the Swedish game Eon (2012), which also has the Ob dice. The words and the conversion to Plerion are ours.
        it: |
          Robot, non morti e altri costrutti non sanguinano, ma le loro parti si rompono. L'arbitro segna una creatura come **costrutto** sulla sua scheda.
          - Tira la [zona colpita](tables/hit-location), poi la sua sottozona.
          - Tira sulla tabella delle lesioni di quella sottozona. Solo il segmento portante ha una tabella per i colpi schiaccianti e un'altra per gli altri.
          Regola della casa: si può tirare per una lesione quando un costrutto perde FOR e resta in piedi. Tira una volta ogni 3 FOR persi, e almeno una volta. L'attaccante sceglie un risultato.
          Il messaggio del colpo fa tutto questo, e Annulla toglie la lesione insieme al colpo.
          ## Dadi Ob
          Tira dei dadi a sei facce e sommali. Ogni 6 non vale nulla ed è sostituito da due nuovi dadi, finché continua a uscire.
          ## Fonte
          Le tabelle sono le regole della casa di Lycan per il gioco svedese Eon (2012), da cui vengono anche i dadi Ob. Le parole e la conversione a Plerion sono nostre.
      - key: effects
        name: { en: What injuries do, it: Effetti delle lesioni }
        en: |
          House rule: these effects stand in for Eon's own.
          | Result | Effect |
          | Central control | Phantom pain: its attacks are impaired until the next round begins |
          | Impairment | Its attacks are impaired until it is repaired |
          | Loss of function | The part is out of use until it is repaired |
          | Unbalanced | A DEX save, enhanced on four legs or more, or its attacks are impaired for a round. On a 20 it falls |
          | The core | An impaired STR save, or it shuts down until it is repaired |
          Every other result is description only. Rest does not mend an injury: its owner presses **Repair** on the sheet once the work is done.
          House rule: the source marks both of a gripping part's worse results as amputation. Here the lesser one, an impairment, leaves it only partly severed.
        it: |
          Regola della casa: questi effetti sostituiscono quelli di Eon.
          | Risultato | Effetto |
          | Controllo centrale | Dolore fantasma: i suoi attacchi sono compromessi fino all'inizio del prossimo round |
          | Funzione ridotta | I suoi attacchi sono compromessi finché non viene riparato |
          | Funzione persa | La parte è fuori uso finché non viene riparata |
          | Sbilanciamento | Tiro salvezza su DES, potenziato con quattro o più zampe, o i suoi attacchi sono compromessi per un round. Con un 20 cade |
          | Il nucleo | Tiro salvezza su FOR compromesso, o si spegne finché non viene riparato |
          Ogni altro risultato è solo descrittivo. Il riposo non guarisce una lesione: a lavoro finito, il proprietario preme **Ripara** sulla scheda.
          Regola della casa: la fonte indica come amputazione entrambi i risultati peggiori di una parte prensile. Qui il meno grave, la funzione ridotta, è un'amputazione solo parziale.
