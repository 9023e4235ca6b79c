folder: celestial-names
entries:
  - key: celestial-names
    name: { en: Celestial Names, it: Nomi celesti }
    icon: galaxy
    formula: 1d6
    description:
      en: Roll when a star or world needs a name, to pick one of the six lists.
      it: Tira quando serve il nome di una stella o di un mondo, per scegliere uno dei sei elenchi.
    rows:
      - { roll: 1, en: Table 1, it: Tabella 1, next: celestial-names-1 }
      - { roll: 2, en: Table 2, it: Tabella 2, next: celestial-names-2 }
      - { roll: 3, en: Table 3, it: Tabella 3, next: celestial-names-3 }
      - { roll: 4, en: Table 4, it: Tabella 4, next: celestial-names-4 }
      - { roll: 5, en: Table 5, it: Tabella 5, next: celestial-names-5 }
      - { roll: 6, en: Table 6, it: Tabella 6, next: celestial-names-6 }

  - key: celestial-names-1
    name: { en: Celestial Names 1, it: Nomi celesti 1 }
    icon: round-star
    formula: 1d6*10+1d6
    description:
      en: Roll for the name of a star or world after a 1 on [Celestial Names](tables/celestial-names).
      it: Tira per il nome di una stella o di un mondo dopo un 1 su [Nomi celesti](tables/celestial-names).
    rows:
      - { roll: 11, name: Altan }
      - { roll: 12, name: Acrabih }
      - { roll: 13, name: Chedar }
      - { roll: 14, name: Asterops }
      - { roll: 15, name: Porrimacent }
      - { roll: 16, name: Rukbatena }
      - { roll: 21, name: Nihalleth }
      - { roll: 22, name: Arcturud }
      - { roll: 23, name: Sheleb }
      - { roll: 24, name: Porrim }
      - { roll: 25, name: Eltais }
      - { roll: 26, name: Sadalm }
      - { roll: 31, name: Muliph }
      - { roll: 32, name: Arnephoros }
      - { roll: 33, name: Nihaldus }
      - { roll: 34, name: Casterionea }
      - { roll: 35, name: Menchibah }
      - { roll: 36, name: Shamarkab }
      - { roll: 41, name: Dabit }
      - { roll: 42, name: Zubenelaeno }
      - { roll: 43, name: Alnitaka }
      - { roll: 44, name: Asella }
      - { roll: 45, name: Nihallatria }
      - { roll: 46, name: Chernar }
      - { roll: 51, name: Zelfafage }
      - { roll: 52, name: Alchir }
      - { roll: 53, name: Alcherakis }
      - { roll: 54, name: Algiennah }
      - { roll: 55, name: Menchiba }
      - { roll: 56, name: Phecca }
      - { roll: 61, name: Neschabi }
      - { roll: 62, name: Pleionea }
      - { roll: 63, name: Thaldib }
      - { roll: 64, name: Zanin }
      - { roll: 65, name: Mirfar }
      - { roll: 66, name: Sadachium }

  - key: celestial-names-2
    name: { en: Celestial Names 2, it: Nomi celesti 2 }
    icon: round-star
    formula: 1d6*10+1d6
    description:
      en: Roll for the name of a star or world after a 2 on [Celestial Names](tables/celestial-names).
      it: Tira per il nome di una stella o di un mondo dopo un 2 su [Nomi celesti](tables/celestial-names).
    rows:
      - { roll: 11, name: Ashleshat }
      - { roll: 12, name: Capellum }
      - { roll: 13, name: Leshat }
      - { roll: 14, name: Zubeneshmet }
      - { roll: 15, name: Minchira }
      - { roll: 16, name: Alchird }
      - { roll: 21, name: Ashlesari }
      - { roll: 22, name: Algediadem }
      - { roll: 23, name: Procyone }
      - { roll: 24, name: Chelectra }
      - { roll: 25, name: Ankalhai }
      - { roll: 26, name: Chera }
      - { roll: 31, name: Sarthim }
      - { roll: 32, name: Atrix }
      - { roll: 33, name: Asellux }
      - { roll: 34, name: Hadalmacent }
      - { roll: 35, name: Alnathfar }
      - { roll: 36, name: Aldhard }
      - { roll: 41, name: Denescha }
      - { roll: 42, name: Sadirachir }
      - { roll: 43, name: Vindemin }
      - { roll: 44, name: Homali }
      - { roll: 45, name: Furus }
      - { roll: 46, name: Algor }
      - { roll: 51, name: Fomam }
      - { roll: 52, name: Alkali }
      - { roll: 53, name: Arrai }
      - { roll: 54, name: Aladfarkad }
      - { roll: 55, name: Aldeba }
      - { roll: 56, name: Maham }
      - { roll: 61, name: Hasich }
      - { roll: 62, name: Phernar }
      - { roll: 63, name: Acrabit }
      - { roll: 64, name: Alphara }
      - { roll: 65, name: Cellum }
      - { roll: 66, name: Zubens }

  - key: celestial-names-3
    name: { en: Celestial Names 3, it: Nomi celesti 3 }
    icon: round-star
    formula: 1d6*10+1d6
    description:
      en: Roll for the name of a star or world after a 3 on [Celestial Names](tables/celestial-names).
      it: Tira per il nome di una stella o di un mondo dopo un 3 su [Nomi celesti](tables/celestial-names).
    rows:
      - { roll: 11, name: Pollus }
      - { roll: 12, name: Alpherrakis }
      - { roll: 13, name: Alpherami }
      - { roll: 14, name: Gorgone }
      - { roll: 15, name: Shelik }
      - { roll: 16, name: Proxima }
      - { roll: 21, name: Almelik }
      - { roll: 22, name: Cella }
      - { roll: 23, name: Shail }
      - { roll: 24, name: Suhain }
      - { roll: 25, name: Alatria }
      - { roll: 26, name: Zibah }
      - { roll: 31, name: Angeta }
      - { roll: 32, name: Castabi }
      - { roll: 33, name: Alrak }
      - { roll: 34, name: Krazet }
      - { roll: 35, name: Sarga }
      - { roll: 36, name: Astaban }
      - { roll: 41, name: Rastra }
      - { roll: 42, name: Kocha }
      - { roll: 43, name: Homalhaula }
      - { roll: 44, name: Alcyon }
      - { roll: 45, name: Yildus }
      - { roll: 46, name: Theemiatria }
      - { roll: 51, name: Prope }
      - { roll: 52, name: Alram }
      - { roll: 53, name: Almachir }
      - { roll: 54, name: Alnath }
      - { roll: 55, name: Denelaeno }
      - { roll: 56, name: Menkaa }
      - { roll: 61, name: Denelgubi }
      - { roll: 62, name: Phard }
      - { roll: 63, name: Alsuud }
      - { roll: 64, name: Celava }
      - { roll: 65, name: Mesath }
      - { roll: 66, name: Saipheratz }

  - key: celestial-names-4
    name: { en: Celestial Names 4, it: Nomi celesti 4 }
    icon: round-star
    formula: 1d6*10+1d6
    description:
      en: Roll for the name of a star or world after a 4 on [Celestial Names](tables/celestial-names).
      it: Tira per il nome di una stella o di un mondo dopo un 4 su [Nomi celesti](tables/celestial-names).
    rows:
      - { roll: 11, name: Matares }
      - { roll: 12, name: Bahasich }
      - { roll: 13, name: Alpha }
      - { roll: 14, name: Cynosurah }
      - { roll: 15, name: Alhaut }
      - { roll: 16, name: Gomeisam }
      - { roll: 21, name: Zubenebola }
      - { roll: 22, name: Suhelik }
      - { roll: 23, name: Zedar }
      - { roll: 24, name: Ascelaeno }
      - { roll: 25, name: Aldhaferatz }
      - { roll: 26, name: Grasat }
      - { roll: 31, name: Wasalmach }
      - { roll: 32, name: Dschara }
      - { roll: 33, name: Kochard }
      - { roll: 34, name: Alsha }
      - { roll: 35, name: Salmeliak }
      - { roll: 36, name: Acamarkad }
      - { roll: 41, name: Almacentak }
      - { roll: 42, name: Grassa }
      - { roll: 43, name: Grafi }
      - { roll: 44, name: Mahamak }
      - { roll: 45, name: Ashleshmet }
      - { roll: 46, name: Sadalshat }
      - { roll: 51, name: Kastulafat }
      - { roll: 52, name: Dhenar }
      - { roll: 53, name: Wasalarazet }
      - { roll: 54, name: Rotan }
      - { roll: 55, name: Castulafage }
      - { roll: 56, name: Gatrix }
      - { roll: 61, name: Astor }
      - { roll: 62, name: Scelava }
      - { roll: 63, name: Aldun }
      - { roll: 64, name: Celbarich }
      - { roll: 65, name: Zauri }
      - { roll: 66, name: Lesat }

  - key: celestial-names-5
    name: { en: Celestial Names 5, it: Nomi celesti 5 }
    icon: round-star
    formula: 1d6*10+1d6
    description:
      en: Roll for the name of a star or world after a 5 on [Celestial Names](tables/celestial-names).
      it: Tira per il nome di una stella o di un mondo dopo un 5 su [Nomi celesti](tables/celestial-names).
    rows:
      - { roll: 11, name: Deneshmet }
      - { roll: 12, name: Zubenetnash }
      - { roll: 13, name: Errim }
      - { roll: 14, name: Ruchbia }
      - { roll: 15, name: Procyonea }
      - { roll: 16, name: Sadalmeliak }
      - { roll: 21, name: Achiba }
      - { roll: 22, name: Sadaron }
      - { roll: 23, name: Sadar }
      - { roll: 24, name: Alphein }
      - { roll: 25, name: Kitak }
      - { roll: 26, name: Zaurakis }
      - { roll: 31, name: Alkura }
      - { roll: 32, name: Navior }
      - { roll: 33, name: Phein }
      - { roll: 34, name: Capellux }
      - { roll: 35, name: Pollum }
      - { roll: 36, name: Alamulk }
      - { roll: 41, name: Sherkad }
      - { roll: 42, name: Acubeneb }
      - { roll: 43, name: Bella }
      - { roll: 44, name: Sadir }
      - { roll: 45, name: Pleion }
      - { roll: 46, name: Menkentakan }
      - { roll: 51, name: Elmuthal }
      - { roll: 52, name: Diphernar }
      - { roll: 53, name: Regorab }
      - { roll: 54, name: Algiebara }
      - { roll: 55, name: Sterione }
      - { roll: 56, name: Adhaferak }
      - { roll: 61, name: Errimachium }
      - { roll: 62, name: Alshaula }
      - { roll: 63, name: Bellatria }
      - { roll: 64, name: Aldhib }
      - { roll: 65, name: Alsham }
      - { roll: 66, name: Bellath }

  - key: celestial-names-6
    name: { en: Celestial Names 6, it: Nomi celesti 6 }
    icon: round-star
    formula: 1d6*10+1d6
    description:
      en: Roll for the name of a star or world after a 6 on [Celestial Names](tables/celestial-names).
      it: Tira per il nome di una stella o di un mondo dopo un 6 su [Nomi celesti](tables/celestial-names).
    rows:
      - { roll: 11, name: Hezen }
      - { roll: 12, name: Mergas }
      - { roll: 13, name: Chedaron }
      - { roll: 14, name: Acamali }
      - { roll: 15, name: Brach }
      - { roll: 16, name: Miracheat }
      - { roll: 21, name: Minchium }
      - { roll: 22, name: Muliphda }
      - { roll: 23, name: Algorgone }
      - { roll: 24, name: Betelgedi }
      - { roll: 25, name: Unukat }
      - { roll: 26, name: Seginusakan }
      - { roll: 31, name: Zelfafat }
      - { roll: 32, name: Antauri }
      - { roll: 33, name: Almachedar }
      - { roll: 34, name: Denetnash }
      - { roll: 35, name: Nihaldib }
      - { roll: 36, name: Aladfarkar }
      - { roll: 41, name: Bellum }
      - { roll: 42, name: Asterf }
      - { roll: 43, name: Matan }
      - { roll: 44, name: Acamalhenar }
      - { roll: 45, name: Elmuthabih }
      - { roll: 46, name: Wasathfar }
      - { roll: 51, name: Miatrix }
      - { roll: 52, name: Ksorab }
      - { roll: 53, name: Saleh }
      - { roll: 54, name: Alphah }
      - { roll: 55, name: Asellah }
      - { roll: 56, name: Astula }
      - { roll: 61, name: Aldah }
      - { roll: 62, name: Algiedi }
      - { roll: 63, name: Diademinkaa }
      - { roll: 64, name: Hassias }
      - { roll: 65, name: Hadira }
      - { roll: 66, name: Cherkab }
