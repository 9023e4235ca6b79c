folder: names
entries:
  - key: human-female-names
    name: { en: Human Female Names, it: Nomi femminili umani }
    icon: female
    formula: 1d20
    description:
      en: Roll when a human woman needs a first name.
      it: Tira quando serve il nome di una donna umana.
    rows:
      - { roll: 1, name: Aniet }
      - { roll: 2, name: Brewda }
      - { roll: 3, name: Carea }
      - { roll: 4, name: Danoelle }
      - { roll: 5, name: Debfa }
      - { roll: 6, name: Debowah }
      - { roll: 7, name: Ditha }
      - { roll: 8, name: Emaly }
      - { roll: 9, name: Emis }
      - { roll: 10, name: Evelyt }
      - { roll: 11, name: Jelnifer }
      - { roll: 12, name: Jenna }
      - { roll: 13, name: Mara }
      - { roll: 14, name: Michelle }
      - { roll: 15, name: Mile }
      - { roll: 16, name: Nica }
      - { roll: 17, name: Rebezca }
      - { roll: 18, name: Rove }
      - { roll: 19, name: Vandra }
      - { roll: 20, name: Vean }

  - key: human-male-names
    name: { en: Human Male Names, it: Nomi maschili umani }
    icon: male
    formula: 1d20
    description:
      en: Roll when a human man needs a first name.
      it: Tira quando serve il nome di un uomo umano.
    rows:
      - { roll: 1, name: Alard }
      - { roll: 2, name: Altes }
      - { roll: 3, name: Andrel }
      - { roll: 4, name: Annrew }
      - { roll: 5, name: Aqan }
      - { roll: 6, name: Asexander }
      - { roll: 7, name: Branden }
      - { roll: 8, name: Daniel }
      - { roll: 9, name: Eroc }
      - { roll: 10, name: Hary }
      - { roll: 11, name: Hatold }
      - { roll: 12, name: Jase }
      - { roll: 13, name: Jerrey }
      - { roll: 14, name: Justoph }
      - { roll: 15, name: Lakrence }
      - { roll: 16, name: Masthew }
      - { roll: 17, name: Raige }
      - { roll: 18, name: Terry }
      - { roll: 19, name: Tine }
      - { roll: 20, name: Waxter }

  - key: human-neutral-names
    name: { en: Human Neutral Names, it: Nomi neutri umani }
    icon: person
    formula: 1d20
    description:
      en: Roll when a human of any gender needs a first name.
      it: Tira quando serve un nome umano adatto a ogni genere.
    rows:
      - { roll: 1, name: Ashtot }
      - { roll: 2, name: Baileh }
      - { roll: 3, name: Beagan }
      - { roll: 4, name: Brady }
      - { roll: 5, name: Cyarke }
      - { roll: 6, name: Kandall }
      - { roll: 7, name: Kars }
      - { roll: 8, name: Kaye }
      - { roll: 9, name: Keagan }
      - { roll: 10, name: Kin }
      - { roll: 11, name: Kuagan }
      - { roll: 12, name: Lace }
      - { roll: 13, name: Leagan }
      - { roll: 14, name: Mecah }
      - { roll: 15, name: Morgan }
      - { roll: 16, name: Reegan }
      - { roll: 17, name: Rib }
      - { roll: 18, name: Riw }
      - { roll: 19, name: Sidgey }
      - { roll: 20, name: So }

  - key: human-surnames
    name: { en: Human Surnames, it: Cognomi umani }
    icon: family-tree
    formula: 1d20
    description:
      en: Roll when a human needs a family name.
      it: Tira quando serve il cognome di un umano.
    rows:
      - { roll: 1, name: Atson }
      - { roll: 2, name: Bennes }
      - { roll: 3, name: Djirhuus }
      - { roll: 4, name: Edner }
      - { roll: 5, name: Evuns }
      - { roll: 6, name: Foore }
      - { roll: 7, name: Greber }
      - { roll: 8, name: Hoffzann }
      - { roll: 9, name: Jamos }
      - { roll: 10, name: Koytovski }
      - { roll: 11, name: Lanx }
      - { roll: 12, name: Mates }
      - { roll: 13, name: Muzler }
      - { roll: 14, name: Niewi }
      - { roll: 15, name: Olsen }
      - { roll: 16, name: Ozdemur }
      - { roll: 17, name: Ramoy }
      - { roll: 18, name: Ronert }
      - { roll: 19, name: Turusen }
      - { roll: 20, name: Wacobs }

  - key: alien-female-names
    name: { en: Alien Female Names, it: Nomi femminili alieni }
    icon: female
    formula: 1d20
    description:
      en: Roll when a female alien needs a first name.
      it: Tira quando serve il nome di un'aliena.
    rows:
      - { roll: 1, name: Anic }
      - { roll: 2, name: Balhee }
      - { roll: 3, name: Boly }
      - { roll: 4, name: Churi }
      - { roll: 5, name: Hile }
      - { roll: 6, name: Jata }
      - { roll: 7, name: Kali }
      - { roll: 8, name: Lisha }
      - { roll: 9, name: Madai }
      - { roll: 10, name: Micia }
      - { roll: 11, name: Minbe }
      - { roll: 12, name: Quene }
      - { roll: 13, name: Sani }
      - { roll: 14, name: Scata }
      - { roll: 15, name: Sycia }
      - { roll: 16, name: Vorcia }
      - { roll: 17, name: Wani }
      - { roll: 18, name: Xara }
      - { roll: 19, name: Zarboe }
      - { roll: 20, name: Zeni }

  - key: alien-male-names
    name: { en: Alien Male Names, it: Nomi maschili alieni }
    icon: male
    formula: 1d20
    description:
      en: Roll when a male alien needs a first name.
      it: Tira quando serve il nome di un alieno.
    rows:
      - { roll: 1, name: Alfac }
      - { roll: 2, name: Ascan }
      - { roll: 3, name: Barka }
      - { roll: 4, name: Dreele }
      - { roll: 5, name: Elol }
      - { roll: 6, name: Igat }
      - { roll: 7, name: Ilen }
      - { roll: 8, name: Kaloo }
      - { roll: 9, name: Morphee }
      - { roll: 10, name: Nokti }
      - { roll: 11, name: Quarkyo }
      - { roll: 12, name: Raskyo }
      - { roll: 13, name: Reeshi }
      - { roll: 14, name: Russke }
      - { roll: 15, name: Synthua }
      - { roll: 16, name: Taloo }
      - { roll: 17, name: Tresi }
      - { roll: 18, name: Uran }
      - { roll: 19, name: Vanni }
      - { roll: 20, name: Xilou }

  - key: alien-neutral-names
    name: { en: Alien Neutral Names, it: Nomi neutri alieni }
    icon: alien-skull
    formula: 1d20
    description:
      en: Roll when an alien of any gender needs a first name.
      it: Tira quando serve un nome alieno adatto a ogni genere.
    rows:
      - { roll: 1, name: Aeo }
      - { roll: 2, name: Azon }
      - { roll: 3, name: Bani }
      - { roll: 4, name: Drille }
      - { roll: 5, name: Henii }
      - { roll: 6, name: Heri }
      - { roll: 7, name: Hisi }
      - { roll: 8, name: Husni }
      - { roll: 9, name: Jori }
      - { roll: 10, name: Kizo }
      - { roll: 11, name: Kradda }
      - { roll: 12, name: Mani }
      - { roll: 13, name: Mova }
      - { roll: 14, name: Mromi }
      - { roll: 15, name: Mule }
      - { roll: 16, name: Nebra }
      - { roll: 17, name: Ruugi }
      - { roll: 18, name: Shodi }
      - { roll: 19, name: Shurquen }
      - { roll: 20, name: Skoni }

  - key: alien-surnames
    name: { en: Alien Surnames, it: Cognomi alieni }
    icon: alien-egg
    formula: 1d20
    description:
      en: Roll when an alien needs a family name.
      it: Tira quando serve il cognome di un alieno.
    rows:
      - { roll: 1, name: Alhoock }
      - { roll: 2, name: B'Koni }
      - { roll: 3, name: C'Goni }
      - { roll: 4, name: Ch'Alen }
      - { roll: 5, name: Gr'Anan }
      - { roll: 6, name: Guri }
      - { roll: 7, name: H'Votha }
      - { roll: 8, name: Hagi }
      - { roll: 9, name: Kalle }
      - { roll: 10, name: Kh'Nari }
      - { roll: 11, name: M'Drani }
      - { roll: 12, name: Morphua }
      - { roll: 13, name: Prandi }
      - { roll: 14, name: Sl'Corvi }
      - { roll: 15, name: Sloni }
      - { roll: 16, name: T'Vorti }
      - { roll: 17, name: Th'Keno }
      - { roll: 18, name: Tr'Edan }
      - { roll: 19, name: U'Dora }
      - { roll: 20, name: V'Sconi }
