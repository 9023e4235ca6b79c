folder: sparks
entries:
  - key: spark-1-one
    name: { en: "Spark 1: One", it: "Scintilla 1: Uno" }
    icon: sparkles
    formula: 1d20
    description:
      en: |
        Roll when you need an idea, and pair the word with one from [Spark 1: Two](tables/spark-1-two).
        House rule: the book's row 6 is only the fragment "ing", so "drifting" stands in.
      it: |
        Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 1: Due](tables/spark-1-two).
        Regola della casa: nel manuale la riga 6 è solo il frammento "ing", sostituito qui da "errante".
    rows:
      - { roll: 1, en: far, it: lontano }
      - { roll: 2, en: pink, it: rosa }
      - { roll: 3, en: harsh, it: duro }
      - { roll: 4, en: sheer, it: puro }
      - { roll: 5, en: tight, it: stretto }
      - { roll: 6, en: drifting, it: errante }
      - { roll: 7, en: massive, it: massiccio }
      - { roll: 8, en: notorious, it: famigerato }
      - { roll: 9, en: orange, it: arancione }
      - { roll: 10, en: basic, it: basilare }
      - { roll: 11, en: peevish, it: stizzoso }
      - { roll: 12, en: nearby, it: vicino }
      - { roll: 13, en: sour, it: acido }
      - { roll: 14, en: haired, it: peloso }
      - { roll: 15, en: available, it: disponibile }
      - { roll: 16, en: casual, it: informale }
      - { roll: 17, en: glossy, it: lucido }
      - { roll: 18, en: secure, it: sicuro }
      - { roll: 19, en: sensitive, it: sensibile }
      - { roll: 20, en: automatic, it: automatico }

  - key: spark-1-two
    name: { en: "Spark 1: Two", it: "Scintilla 1: Due" }
    icon: light-bulb
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 1: One](tables/spark-1-one)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 1: Uno](tables/spark-1-one)."
    rows:
      - { roll: 1, en: photograph, it: fotografia }
      - { roll: 2, en: monitor, it: monitor }
      - { roll: 3, en: cab, it: taxi }
      - { roll: 4, en: criminal, it: criminale }
      - { roll: 5, en: tourist, it: turista }
      - { roll: 6, en: plaza, it: piazza }
      - { roll: 7, en: saloon, it: saloon }
      - { roll: 8, en: tavern, it: taverna }
      - { roll: 9, en: sunlight, it: luce del sole }
      - { roll: 10, en: restaurant, it: ristorante }
      - { roll: 11, en: telephone, it: telefono }
      - { roll: 12, en: trouser, it: pantalone }
      - { roll: 13, en: cargo, it: carico }
      - { roll: 14, en: equipment, it: attrezzatura }
      - { roll: 15, en: eyebrow, it: sopracciglio }
      - { roll: 16, en: warehouse, it: magazzino }
      - { roll: 17, en: pavilion, it: padiglione }
      - { roll: 18, en: goblet, it: calice }
      - { roll: 19, en: shelf, it: mensola }
      - { roll: 20, en: spaceship, it: navicella spaziale }

  - key: spark-2-one
    name: { en: "Spark 2: One", it: "Scintilla 2: Uno" }
    icon: sparkles
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 2: Two](tables/spark-2-two)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 2: Due](tables/spark-2-two)."
    rows:
      - { roll: 1, en: extant, it: esistente }
      - { roll: 2, en: subtle, it: impercettibile }
      - { roll: 3, en: blank, it: vuoto }
      - { roll: 4, en: standard, it: standard }
      - { roll: 5, en: startled, it: sorpreso }
      - { roll: 6, en: appropriate, it: adeguato }
      - { roll: 7, en: polite, it: educato }
      - { roll: 8, en: austere, it: austero }
      - { roll: 9, en: pallid, it: pallido }
      - { roll: 10, en: unpleasant, it: sgradevole }
      - { roll: 11, en: fascinating, it: affascinante }
      - { roll: 12, en: typical, it: tipico }
      - { roll: 13, en: scarlet, it: scarlatto }
      - { roll: 14, en: supple, it: flessibile }
      - { roll: 15, en: intricate, it: intricato }
      - { roll: 16, en: complicated, it: complicato }
      - { roll: 17, en: worthless, it: senza valore }
      - { roll: 18, en: cautious, it: cauto }
      - { roll: 19, en: bleak, it: spoglio }
      - { roll: 20, en: unique, it: unico }

  - key: spark-2-two
    name: { en: "Spark 2: Two", it: "Scintilla 2: Due" }
    icon: light-bulb
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 2: One](tables/spark-2-one)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 2: Uno](tables/spark-2-one)."
    rows:
      - { roll: 1, en: director, it: direttore }
      - { roll: 2, en: musician, it: musicista }
      - { roll: 3, en: referee, it: arbitro }
      - { roll: 4, en: sponsor, it: sponsor }
      - { roll: 5, en: foyer, it: atrio }
      - { roll: 6, en: corridor, it: corridoio }
      - { roll: 7, en: vehicle, it: veicolo }
      - { roll: 8, en: foliage, it: fogliame }
      - { roll: 9, en: shed, it: capannone }
      - { roll: 10, en: parasol, it: parasole }
      - { roll: 11, en: locator, it: localizzatore }
      - { roll: 12, en: skirt, it: gonna }
      - { roll: 13, en: gong, it: gong }
      - { roll: 14, en: dock, it: molo }
      - { roll: 15, en: journalist, it: giornalista }
      - { roll: 16, en: communicator, it: comunicatore }
      - { roll: 17, en: corpse, it: cadavere }
      - { roll: 18, en: charabanc, it: torpedone }
      - { roll: 19, en: houseboat, it: casa galleggiante }
      - { roll: 20, en: waiter, it: cameriere }

  - key: spark-3-one
    name: { en: "Spark 3: One", it: "Scintilla 3: Uno" }
    icon: sparkles
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 3: Two](tables/spark-3-two)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 3: Due](tables/spark-3-two)."
    rows:
      - { roll: 1, en: slender, it: snello }
      - { roll: 2, en: limp, it: floscio }
      - { roll: 3, en: unlikely, it: improbabile }
      - { roll: 4, en: vile, it: vile }
      - { roll: 5, en: blond, it: biondo }
      - { roll: 6, en: erect, it: eretto }
      - { roll: 7, en: somber, it: cupo }
      - { roll: 8, en: uneasy, it: a disagio }
      - { roll: 9, en: restless, it: irrequieto }
      - { roll: 10, en: financial, it: finanziario }
      - { roll: 11, en: crooked, it: storto }
      - { roll: 12, en: crazy, it: pazzo }
      - { roll: 13, en: suspicious, it: sospetto }
      - { roll: 14, en: sardonic, it: sardonico }
      - { roll: 15, en: precise, it: preciso }
      - { roll: 16, en: spare, it: di riserva }
      - { roll: 17, en: fake, it: falso }
      - { roll: 18, en: serene, it: sereno }
      - { roll: 19, en: transparent, it: trasparente }
      - { roll: 20, en: elaborate, it: elaborato }

  - key: spark-3-two
    name: { en: "Spark 3: Two", it: "Scintilla 3: Due" }
    icon: light-bulb
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 3: One](tables/spark-3-one)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 3: Uno](tables/spark-3-one)."
    rows:
      - { roll: 1, en: spaceman, it: astronauta }
      - { roll: 2, en: skimmer, it: idroplano }
      - { roll: 3, en: cubicle, it: cubicolo }
      - { roll: 4, en: tray, it: vassoio }
      - { roll: 5, en: fist, it: pugno }
      - { roll: 6, en: booth, it: stand }
      - { roll: 7, en: kiosk, it: chiosco }
      - { roll: 8, en: tile, it: piastrella }
      - { roll: 9, en: hatch, it: portello }
      - { roll: 10, en: paladin, it: paladino }
      - { roll: 11, en: blouse, it: camicetta }
      - { roll: 12, en: thumb, it: pollice }
      - { roll: 13, en: murderer, it: assassino }
      - { roll: 14, en: rug, it: tappeto }
      - { roll: 15, en: ankle, it: caviglia }
      - { roll: 16, en: ward, it: reparto }
      - { roll: 17, en: crag, it: balza }
      - { roll: 18, en: velvet, it: velluto }
      - { roll: 19, en: drawer, it: cassetto }
      - { roll: 20, en: seneschal, it: siniscalco }

  - key: spark-4-one
    name: { en: "Spark 4: One", it: "Scintilla 4: Uno" }
    icon: sparkles
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 4: Two](tables/spark-4-two)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 4: Due](tables/spark-4-two)."
    rows:
      - { roll: 1, en: placid, it: placido }
      - { roll: 2, en: dismal, it: triste }
      - { roll: 3, en: candid, it: schietto }
      - { roll: 4, en: pumped, it: gonfiato }
      - { roll: 5, en: modest, it: modesto }
      - { roll: 6, en: extravagant, it: stravagante }
      - { roll: 7, en: contemptuous, it: sprezzante }
      - { roll: 8, en: bland, it: insipido }
      - { roll: 9, en: urgent, it: urgente }
      - { roll: 10, en: squat, it: tozzo }
      - { roll: 11, en: conventional, it: convenzionale }
      - { roll: 12, en: sinister, it: sinistro }
      - { roll: 13, en: fantastic, it: fantastico }
      - { roll: 14, en: specific, it: specifico }
      - { roll: 15, en: sandy, it: sabbioso }
      - { roll: 16, en: sexual, it: sessuale }
      - { roll: 17, en: faced, it: sfaccettato }
      - { roll: 18, en: concrete, it: concreto }
      - { roll: 19, en: reckless, it: spericolato }
      - { roll: 20, en: instant, it: immediato }

  - key: spark-4-two
    name: { en: "Spark 4: Two", it: "Scintilla 4: Due" }
    icon: light-bulb
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 4: One](tables/spark-4-one)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 4: Uno](tables/spark-4-one)."
    rows:
      - { roll: 1, en: feed, it: foraggio }
      - { roll: 2, en: yacht, it: yacht }
      - { roll: 3, en: crater, it: cratere }
      - { roll: 4, en: dancer, it: ballerino }
      - { roll: 5, en: steward, it: steward }
      - { roll: 6, en: roble, it: rovere }
      - { roll: 7, en: traveler, it: viaggiatore }
      - { roll: 8, en: microphone, it: microfono }
      - { roll: 9, en: pilgrim, it: pellegrino }
      - { roll: 10, en: crystal, it: cristallo }
      - { roll: 11, en: weasel, it: donnola }
      - { roll: 12, en: wrist, it: polso }
      - { roll: 13, en: laboratory, it: laboratorio }
      - { roll: 14, en: terminal, it: terminale }
      - { roll: 15, en: depot, it: deposito }
      - { roll: 16, en: centipede, it: centopiedi }
      - { roll: 17, en: spacecraft, it: navicella spaziale }
      - { roll: 18, en: sash, it: fascia }
      - { roll: 19, en: receptionist, it: addetto alla reception }
      - { roll: 20, en: toe, it: dito del piede }

  - key: spark-5-one
    name: { en: "Spark 5: One", it: "Scintilla 5: Uno" }
    icon: sparkles
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 5: Two](tables/spark-5-two)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 5: Due](tables/spark-5-two)."
    rows:
      - { roll: 1, en: wary, it: prudente }
      - { roll: 2, en: languid, it: languido }
      - { roll: 3, en: criminal, it: criminale }
      - { roll: 4, en: careless, it: negligente }
      - { roll: 5, en: maximum, it: massimo }
      - { roll: 6, en: tentative, it: provvisorio }
      - { roll: 7, en: top, it: superiore }
      - { roll: 8, en: estuary, it: estuario }
      - { roll: 9, en: rear, it: posteriore }
      - { roll: 10, en: identical, it: identico }
      - { roll: 11, en: rigid, it: rigido }
      - { roll: 12, en: efficient, it: efficiente }
      - { roll: 13, en: amazing, it: sorprendente }
      - { roll: 14, en: serial, it: seriale }
      - { roll: 15, en: dreary, it: triste }
      - { roll: 16, en: eccentric, it: eccentrico }
      - { roll: 17, en: distinctive, it: distintivo }
      - { roll: 18, en: random, it: casuale }
      - { roll: 19, en: expensive, it: costoso }
      - { roll: 20, en: cunning, it: astuto }

  - key: spark-5-two
    name: { en: "Spark 5: Two", it: "Scintilla 5: Due" }
    icon: light-bulb
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 5: One](tables/spark-5-one)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 5: Uno](tables/spark-5-one)."
    rows:
      - { roll: 1, en: cafe, it: bar }
      - { roll: 2, en: mustache, it: baffi }
      - { roll: 3, en: glade, it: radura }
      - { roll: 4, en: cowl, it: cappuccio }
      - { roll: 5, en: ledge, it: sporgenza }
      - { roll: 6, en: ape, it: scimmia }
      - { roll: 7, en: pirate, it: pirata }
      - { roll: 8, en: prong, it: rebbio }
      - { roll: 9, en: wasp, it: vespa }
      - { roll: 10, en: cape, it: mantello }
      - { roll: 11, en: slaver, it: schiavista }
      - { roll: 12, en: lane, it: sentiero }
      - { roll: 13, en: nostril, it: narice }
      - { roll: 14, en: steppe, it: steppa }
      - { roll: 15, en: shrub, it: arbusto }
      - { roll: 16, en: kidnapper, it: rapitore }
      - { roll: 17, en: pond, it: stagno }
      - { roll: 18, en: slab, it: lastra }
      - { roll: 19, en: boulevard, it: viale }
      - { roll: 20, en: ramp, it: rampa }

  - key: spark-6-one
    name: { en: "Spark 6: One", it: "Scintilla 6: Uno" }
    icon: sparkles
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 6: Two](tables/spark-6-two)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 6: Due](tables/spark-6-two)."
    rows:
      - { roll: 1, en: unreal, it: irreale }
      - { roll: 2, en: alert, it: vigile }
      - { roll: 3, en: notable, it: notevole }
      - { roll: 4, en: irregular, it: irregolare }
      - { roll: 5, en: thoughtful, it: premuroso }
      - { roll: 6, en: impatient, it: impaziente }
      - { roll: 7, en: circular, it: circolare }
      - { roll: 8, en: coarse, it: grossolano }
      - { roll: 9, en: forlorn, it: abbandonato }
      - { roll: 10, en: wry, it: ironico }
      - { roll: 11, en: mock, it: finto }
      - { roll: 12, en: thurible, it: turibolo }
      - { roll: 13, en: concerned, it: preoccupato }
      - { roll: 14, en: off, it: spento }
      - { roll: 15, en: husky, it: roco }
      - { roll: 16, en: archaic, it: arcaico }
      - { roll: 17, en: operative, it: operativo }
      - { roll: 18, en: accurate, it: accurato }
      - { roll: 19, en: choice, it: scelto }
      - { roll: 20, en: marvelous, it: meraviglioso }

  - key: spark-6-two
    name: { en: "Spark 6: Two", it: "Scintilla 6: Due" }
    icon: light-bulb
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 6: One](tables/spark-6-one)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 6: Uno](tables/spark-6-one)."
    rows:
      - { roll: 1, en: hoe, it: zappa }
      - { roll: 2, en: patron, it: patrono }
      - { roll: 3, en: torso, it: torso }
      - { roll: 4, en: boulder, it: masso }
      - { roll: 5, en: slipper, it: pantofola }
      - { roll: 6, en: ditch, it: fosso }
      - { roll: 7, en: dune, it: duna }
      - { roll: 8, en: breech, it: culatta }
      - { roll: 9, en: socket, it: presa }
      - { roll: 10, en: omnibus, it: omnibus }
      - { roll: 11, en: puppet, it: fantoccio }
      - { roll: 12, en: eyrie, it: nido }
      - { roll: 13, en: chisel, it: scalpello }
      - { roll: 14, en: scrivener, it: scrivano }
      - { roll: 15, en: workroom, it: laboratorio }
      - { roll: 16, en: domino, it: domino }
      - { roll: 17, en: craftsman, it: artigiano }
      - { roll: 18, en: carver, it: intagliatore }
      - { roll: 19, en: piston, it: pistone }
      - { roll: 20, en: skiff, it: scialuppa }

  - key: spark-7-one
    name: { en: "Spark 7: One", it: "Scintilla 7: Uno" }
    icon: sparkles
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 7: Two](tables/spark-7-two)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 7: Due](tables/spark-7-two)."
    rows:
      - { roll: 1, en: meaningful, it: significativo }
      - { roll: 2, en: magic, it: magico }
      - { roll: 3, en: compact, it: compatto }
      - { roll: 4, en: luminous, it: luminoso }
      - { roll: 5, en: fastidious, it: pignolo }
      - { roll: 6, en: illicit, it: illecito }
      - { roll: 7, en: uninterested, it: disinteressato }
      - { roll: 8, en: ferocious, it: feroce }
      - { roll: 9, en: runaway, it: fuggiasco }
      - { roll: 10, en: hoarse, it: rauco }
      - { roll: 11, en: irresponsible, it: irresponsabile }
      - { roll: 12, en: forward, it: sfrontato }
      - { roll: 13, en: polished, it: lucidato }
      - { roll: 14, en: measured, it: misurato }
      - { roll: 15, en: anti, it: anti }
      - { roll: 16, en: grotesque, it: grottesco }
      - { roll: 17, en: indulgent, it: indulgente }
      - { roll: 18, en: vacant, it: vacante }
      - { roll: 19, en: secretive, it: riservato }
      - { roll: 20, en: perverse, it: perverso }

  - key: spark-7-two
    name: { en: "Spark 7: Two", it: "Scintilla 7: Due" }
    icon: light-bulb
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 7: One](tables/spark-7-one)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 7: Uno](tables/spark-7-one)."
    rows:
      - { roll: 1, en: alcove, it: alcova }
      - { roll: 2, en: candidate, it: candidato }
      - { roll: 3, en: underling, it: subalterno }
      - { roll: 4, en: vagabond, it: vagabondo }
      - { roll: 5, en: dray, it: carro }
      - { roll: 6, en: smock, it: grembiule }
      - { roll: 7, en: barge, it: chiatta }
      - { roll: 8, en: delegate, it: delegato }
      - { roll: 9, en: riverbank, it: riva del fiume }
      - { roll: 10, en: functionary, it: funzionario }
      - { roll: 11, en: expert, it: esperto }
      - { roll: 12, en: merchandise, it: merce }
      - { roll: 13, en: correspondent, it: corrispondente }
      - { roll: 14, en: export, it: esportazione }
      - { roll: 15, en: sequin, it: paillettes }
      - { roll: 16, en: lantern, it: lanterna }
      - { roll: 17, en: eel, it: anguilla }
      - { roll: 18, en: conspirator, it: cospiratore }
      - { roll: 19, en: portal, it: portale }
      - { roll: 20, en: watchman, it: guardiano }

  - key: spark-8-one
    name: { en: "Spark 8: One", it: "Scintilla 8: Uno" }
    icon: sparkles
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 8: Two](tables/spark-8-two)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 8: Due](tables/spark-8-two)."
    rows:
      - { roll: 1, en: formless, it: informe }
      - { roll: 2, en: startling, it: sorprendente }
      - { roll: 3, en: valuta, it: valuta }
      - { roll: 4, en: civilized, it: civilizzato }
      - { roll: 5, en: skinned, it: spellato }
      - { roll: 6, en: crude, it: grezzo }
      - { roll: 7, en: genetic, it: genetico }
      - { roll: 8, en: sixth, it: sesto }
      - { roll: 9, en: musing, it: meditabondo }
      - { roll: 10, en: lad, it: ragazzo }
      - { roll: 11, en: quizzical, it: interrogativo }
      - { roll: 12, en: tart, it: aspro }
      - { roll: 13, en: unfathomable, it: insondabile }
      - { roll: 14, en: reluctant, it: riluttante }
      - { roll: 15, en: traditional, it: tradizionale }
      - { roll: 16, en: fascinated, it: affascinato }
      - { roll: 17, en: cursive, it: corsivo }
      - { roll: 18, en: brisk, it: vivace }
      - { roll: 19, en: cantankerous, it: irascibile }
      - { roll: 20, en: wheeled, it: su ruote }

  - key: spark-8-two
    name: { en: "Spark 8: Two", it: "Scintilla 8: Due" }
    icon: light-bulb
    formula: 1d20
    description:
      en: "Roll when you need an idea, and pair the word with one from [Spark 8: One](tables/spark-8-one)."
      it: "Tira quando ti serve un'idea, e abbina la parola a una di [Scintilla 8: Uno](tables/spark-8-one)."
    rows:
      - { roll: 1, en: pane, it: pannello }
      - { roll: 2, en: apron, it: grembiule }
      - { roll: 3, en: girder, it: trave }
      - { roll: 4, en: hulk, it: relitto }
      - { roll: 5, en: precinct, it: distretto }
      - { roll: 6, en: shack, it: baracca }
      - { roll: 7, en: willow, it: salice }
      - { roll: 8, en: stanchion, it: montante }
      - { roll: 9, en: alley, it: vicolo }
      - { roll: 10, en: reed, it: canna }
      - { roll: 11, en: smuggler, it: contrabbandiere }
      - { roll: 12, en: porch, it: portico }
      - { roll: 13, en: luggage, it: bagaglio }
      - { roll: 14, en: stateroom, it: cabina }
      - { roll: 15, en: gland, it: ghiandola }
      - { roll: 16, en: excursionist, it: escursionista }
      - { roll: 17, en: skull, it: cranio }
      - { roll: 18, en: harness, it: imbracatura }
      - { roll: 19, en: rotunda, it: rotonda }
      - { roll: 20, en: tyrant, it: tiranno }
