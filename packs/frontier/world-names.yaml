# Names from More Celestial Names, by Roberto Bisceglie.
folder: world-names
entries:
  - key: world-names
    name: { en: More Celestial Names, it: Altri nomi celesti }
    icon: galaxy
    description:
      en: Roll when a main world or a site needs a name, to pick one of the six lists.
      it: Tira quando serve il nome di un mondo principale o di un sito, per scegliere uno dei sei elenchi.
    rows:
      - { en: List 1, it: Elenco 1, next: world-names-1 }
      - { en: List 2, it: Elenco 2, next: world-names-2 }
      - { en: List 3, it: Elenco 3, next: world-names-3 }
      - { en: List 4, it: Elenco 4, next: world-names-4 }
      - { en: List 5, it: Elenco 5, next: world-names-5 }
      - { en: List 6, it: Elenco 6, next: world-names-6 }

  - key: world-names-1
    name: { en: More Celestial Names 1, it: Altri nomi celesti 1 }
    icon: round-star
    description:
      en: Roll for a name after a 1 on [More Celestial Names](frontier/world-names).
      it: Tira per un nome dopo un 1 su [Altri nomi celesti](frontier/world-names).
    # prettier-ignore
    rows: [
      Batena, Mirachertab, Altanin, Kocharana, Zubeneb, Muphrided, Sadachir, Alnitalpha, Sadach,
      Adhaferakis, Alkalurope, Nunkib, Antaurak, Mataraz, Phertan, Rotanin, Aldhilinan, Matarf,
      Diphein, Nashlesha, Astra, Menchab, Kitaka, Phadira, Algorgonea, Sarich, Nusaka,
      Nashir, Denelava, Alurope, Adhard, Schertab, Alkalhai, Krazelphard, Rasat, Sadalbireo,
      Alamuliph, Cellatrix, Betenar, Meissaleh, Kitakan, Ashirach, Homal, Pulcherkar, Props,
      Albalinan, Saiphda, Menkard, Anchiba, Matanin, Jabba, Phera, Chabit, Albari,
      Pulchiba, Sadalsafias, Zaurah, Batenar, Alterope, Sadachira, Aldhiba, Mahamalinan, Edasim,
      Acherkab, Muliphecca, Unukalurope, Navijava, Beten, Theemiatrix, Adharazet, Scellum, Algenubi,
      Altar, Kochabi, Rassa, Schelik, Elnasl, Nihaldera, Sadalbal, Rastor, Sadlamak,
      Nascha, Sarid, Grasterope, Taban, Leshmet, Regorabit, Schel, Menki, Alhain,
      Chertanev, Zedasich, Altanev, Albaldebara, Albarich, Girtabih, Dschera, Krabit, Vindem,
      Cheratz, Errak, Mesat, Rasterf, Schard, Mirfarkad, Aldera, Achir, Alterione,
      Nihalla, Achera, Alaran, Albaldus, Algeuse, Adhaferatz, Shain, Zavior, Zubenhakrab,
      Arkad, Wasath, Fomalhenar, Mintara, Sherkab, Eltan, Cherkar, Scherkab, Castaban,
      Proximacent, Regora, Minelgeuse, Alnitakan, Gieba, Alchium, Sabit, Alderatz, Rassias,
      Alphact, Alsafias, Teropus, Thabi, Thalleth, Aspica, Meratanev, Caphira, Ankar,
      Shertaban, Benelgubi, Rastabi, Elnathfar, Shaut, Alhai, Minkaa, Elmuthab, Merops,
      Nashlesat, Capellah, Albal, Cherkard, Casterope, Kaffias, Sadalbalrai, Acamalioth, Hadirach,
      Ankard, Zibali, Alhenebola, Achbia, Gomeissa, Girtanev, Tarfik, Zaura, Taygetenar,
      Elnash, Jabbahasim, Sarided, Mothabit, Alsciaukali, Albalrai, Zelphertab, Cellux, Alarana,
      ]

  - key: world-names-2
    name: { en: More Celestial Names 2, it: Altri nomi celesti 2 }
    icon: round-star
    description:
      en: Roll for a name after a 2 on [More Celestial Names](frontier/world-names).
      it: Tira per un nome dopo un 2 su [Altri nomi celesti](frontier/world-names).
    # prettier-ignore
    rows: [
      Kasterope, Aldhibaldib, Jabbaham, Korneb, Cynosurakis, Anchium, Mahassias, Alramin, Hadiracheat,
      Halla, Altarfik, Albarid, Wasalmeliak, Ashird, Mincha, Mirfarkar, Markar, Alpherkad,
      Aldus, Gacrabit, Wasalatrix, Aldebari, Kastula, Giebarin, Naschera, Sadalmacent, Alcyonea,
      Scharan, Alkaluropus, Meram, Denelgenubi, Castra, Regorgone, Nekkard, Menkentaka, Neschubba,
      Dhenebola, Alnash, Beneb, Alramintak, Dscherkab, Gianfark, Marfar, Cheat, Chemal,
      Marfak, Ksorabih, Alath, Benetnashir, Dhena, Alnitalphad, Nescha, Arrak, Gorabih,
      Almeliak, Antaka, Cherkad, Mahassaleh, Schedasim, Asellatrix, Alaraz, Dschemal, Anchab,
      Alkurak, Schubba, Antakan, Betena, Rasath, Zibaldun, Miatria, Angetelgubi, Acubenebola,
      Theeminkar, Asterionea, Sterion, Taraphir, Murzimech, Salmachiba, Shamar, Altaniah, Krabi,
      Albaldeba, Ashlesham, Kornebola, Mintar, Alshaut, Nashleshmet, Zubenetnasl, Celbal, Cherami,
      Alara, Shera, Nashird, Rastabih, Ancharaph, Maiam, Thalla, Dscherkad, Meratar,
      Alkalinan, Hasim, Homalheneb, Minchib, Mirfarkab, Seginusaka, Eltarfak, Hadalbireo, Betelgenif,
      Salas, Sherrima, Arkar, Meisam, Menchira, Gacrab, Kastab, Suheleb, Sterf,
      Alrischeleb, Ashir, Benhakrab, Rukbaten, Alpherrak, Aschubba, Phertabit, Angeten, Cheratares,
      Achibaldun, Betelgubi, Dscheleb, Askellux, Dabik, Nihaldah, Fomal, Elmuthaldah, Pulchel,
      Askellath, Spidiske, Neshamak, Terops, Alcherkar, Taygetamin, Sadlamuliph, Alnilamulk, Ksorabik,
      Neshai, Alphadir, Albaraph, Mahamarfik, Adharana, Adharaph, Kastaban, Alteropus, Castabit,
      Miraminkard, Acherkad, Aliothabi, Mothaldib, Errakis, Antaurah, Bellux, Rasathfar, Alpheram,
      Unukalioth, Minelgubi, Acamarf, Denesha, Casterione, Suhai, Menkaludra, Phertab, Pherkab,
      Mintak, Halleth, Alhenar, Dscha, Kitalphein, Aluropus, Tabik, Zelphad, Hadatoni,
      ]

  - key: world-names-3
    name: { en: More Celestial Names 3, it: Altri nomi celesti 3 }
    icon: round-star
    description:
      en: Roll for a name after a 3 on [More Celestial Names](frontier/world-names).
      it: Tira per un nome dopo un 3 su [Altri nomi celesti](frontier/world-names).
    # prettier-ignore
    rows: [
      Azelphah, Alterion, Mirfark, Alhaula, Alrisch, Mesathfar, Alheneb, Kastor, Aschara,
      Meratz, Girtaban, Merakis, Alphera, Situlafage, Elmuthabi, Neschard, Algenif, Taygeten,
      Lesarin, Nescherkab, Phadir, Pherrakis, Menkalhenar, Rukbatenar, Diphera, Betelgenubi, Theeminkaa,
      Castab, Hamali, Acamarkab, Chard, Ksorabit, Albarin, Alcheddi, Hadalsafias, Meisa,
      Dschedasich, Casteropus, Etamintauri, Cheddi, Haldhilinan, Mencha, Krabih, Alshaulafat, Mahasich,
      Alrischeddi, Diademincha, Mesarga, Elnasch, Nesch, Alcherkad, Scharazet, Schemal, Adharan,
      Alnashir, Shamak, Ankalinan, Taygetena, Mirachium, Celbaldah, Tares, Aldebaraph, Grastula,
      Acamarkar, Alatrix, Rasterops, Mothalla, Adhaferami, Alchemali, Giebarid, Kitalphah, Kitalphecca,
      Alamal, Sadalshail, Girtabit, Rasterion, Mesari, Menchium, Aladfark, Alkaludra, Albaldib,
      Matanev, Schara, Meropus, Wasaleh, Miracherrai, Minelgenif, Scherrai, Errimacent, Zubenelava,
      Cherak, Eltair, Castabih, Alphadatoni, Minelaeno, Shelectra, Zedasim, Algiebarana, Leshai,
      Antak, Alpherkar, Alphad, Alraminkaa, Alrischubba, Acamak, Alshail, Zubenhakraz, Albalioth,
      Altares, Sadachba, Ascherrai, Rasalam, Saiphein, Gomeissaleh, Achium, Sterebellah, Avijava,
      Sherak, Theeminkab, Sherrim, Zelpharaph, Asellum, Scheliak, Neshail, Anchirach, Ascha,
      Mothal, Zelphact, Markad, Alkalhail, Eltanev, Ascelava, Zelphecca, Halderatz, Situlafat,
      Alnilamak, Antarfak, Schemalhai, Wasalmacent, Alhail, Alrischeat, Scellah, Sadalsha, Zubenesham,
      Sadachera, Albalrakis, Dschertaban, Grastabih, Ancharana, Thabih, Achibalrai, Alpharan, Dscheat,
      Terebellah, Sterops, Errimach, Sceptrumium, Etami, Brachibal, Cynosurak, Brachedar, Alpharaz,
      Anchir, Alamuliphda, Suhelectra, Achib, Gianfarkab, Sadalshamak, Chabik, Fomali, Fomalhajoth,
      Hassalas, Zelpha, Achbah, Alnilamal, Scellus, Menchird, Achirami, Subrachir, Alpharana,
      ]

  - key: world-names-4
    name: { en: More Celestial Names 4, it: Altri nomi celesti 4 }
    icon: round-star
    description:
      en: Roll for a name after a 4 on [More Celestial Names](frontier/world-names).
      it: Tira per un nome dopo un 4 su [Altri nomi celesti](frontier/world-names).
    # prettier-ignore
    rows: [
      Thallah, Pulcherkab, Mirachib, Proximach, Porrimachba, Schemali, Rotaniah, Ankali, Alhaulafat,
      Pulcheat, Mintauri, Alamar, Arkard, Azelfafat, Cellah, Fomalinan, Aldebaraz, Alraminchib,
      Casterf, Eltares, Sadirach, Unukalinan, Sadachbah, Terion, Cheliak, Minkali, Rassaleh,
      Wasalara, Adharaz, Sadalshai, Anchib, Sheratz, Alrischelik, Denelgenif, Kochabik, Alphertanin,
      Denelgeuse, Regorabih, Scellux, Elmuthaldib, Edaron, Alkurakis, Anchard, Pulcheratz, Mintaurak,
      Capellus, Sterionea, Anchibal, Sabih, Phertanin, Lesha, Kasterion, Asceptrum, Hamarfak,
      Acamarfik, Elmuthabit, Cherrai, Askellum, Angetena, Kastulafage, Scelbalrai, Mesarich, Sulafage,
      Mothalleth, Dipherrai, Alnashira, Menkentauri, Alchibaldah, Sadalsham, Acamalinan, Sadalbarin, Aldebara,
      Schubbah, Saipherkar, Aldebarich, Alcherkab, Aldhara, Alderak, Neshaula, Minchiba, Ksorabi,
      Alrischabit, Neschabit, Sadlamarfar, Caphird, Alamark, Grasalm, Achel, Chemali, Sadalsafi,
      Aldhaferak, Scheratz, Phara, Altaraphir, Nesham, Meratanin, Anchabit, Almacentaka, Achba,
      Meratan, Albalderatz, Kasterf, Albara, Achirach, Angetamin, Hassalara, Shamal, Celbara,
      Subrachib, Giebarided, Meratarfik, Alderatan, Alnitalphah, Aschemali, Rastula, Albalderak, Giedia,
      Antaraph, Hadachbah, Mirami, Schelectra, Subrach, Regorgonea, Celbaraph, Diphertaban, Terope,
      Achibaham, Terionea, Terione, Chabi, Hamalhail, Menchir, Alamalhai, Nihallah, Alchibali,
      Girtaniah, Grasath, Alkalhajoth, Acheddi, Schemalioth, Hassa, Shertabih, Alphertaban, Pulchium,
      Pulchib, Zubenesha, Ashleshaut, Ascelbal, Sadachird, Alshamali, Asellathfar, Hallath, Achedaron,
      Ascelbarana, Porrimachib, Hallah, Albaldhard, Minkab, Zelpharaz, Bellah, Nascelaeno, Kitalphact,
      Alphadiram, Scella, Aldebarid, Shernar, Nascheddi, Benelava, Salaraphira, Alamarkard, Alphadira,
      Mothabik, Saladfar, Minkard, Alkalhaut, Suheliak, Celbaldhara, Sherrai, Salathfar, Antarfik,
      ]

  - key: world-names-5
    name: { en: More Celestial Names 5, it: Altri nomi celesti 5 }
    icon: round-star
    description:
      en: Roll for a name after a 5 on [More Celestial Names](frontier/world-names).
      it: Tira per un nome dopo un 5 su [Altri nomi celesti](frontier/world-names).
    # prettier-ignore
    rows: [
      Grassalas, Grastab, Rastab, Thabik, Alpherakis, Hadalsha, Menkentaraz, Mediadem, Mirachir,
      Celbalrami, Rasalmelik, Phadalbal, Alchemal, Rassalm, Naschubba, Aldhibali, Rastabit, Alcheat,
      Denetnasch, Alhaulafage, Terebella, Brachir, Achertabi, Shertan, Lesarga, Pulcheddi, Casterion,
      Mahamar, Almacent, Nesha, Charaph, Kitalphard, Menchirach, Bellus, Azelphadira, Alhenelgubi,
      Brachedaron, Subrachiba, Grasathfar, Fomalioth, Giediadem, Terebellux, Albaraphir, Unukaludra, Mintarfak,
      Acamalhail, Kasterops, Zibaldah, Grasalam, Dschabit, Schubbaham, Homalinan, Nashleshat, Eltarf,
      Pheratares, Alchib, Sadlamar, Achedasim, Neshat, Chertanin, Altarana, Meratares, Scelbalrak,
      Minkalhai, Kochabit, Ankab, Rasalmachir, Aldhaferami, Mothab, Haldah, Acamal, Rasaleh,
      Regorabik, Nascheat, Chedasim, Pulchir, Hamalhajoth, Hamarfarkab, Schertaban, Dipherkar, Algiebarid,
      Dscheddi, Matarfik, Dscherrima, Cellus, Nascelava, Dipherrim, Gorabit, Sadalmachir, Sherrakis,
      Alnilamali, Acamarfak, Aldebarana, Girtan, Rasalamark, Vindemintak, Rasaladfar, Bahasim, Pherami,
      Gorabi, Albalram, Mesarid, Schertanev, Steropus, Mahassalas, Hadalsafi, Sadalshaula, Etamintaka,
      Scherkad, Achibah, Alrischedar, Unukalhain, Elnashlesat, Mirachira, Wasalas, Neshaulafat, Angetami,
      Sadlam, Alpherkab, Mahamarfak, Alphertan, Pheratanin, Vindeminkab, Menkalhaut, Algorabih, Wasalamarf,
      Hamalinan, Thaldun, Sheratares, Taygetami, Zibalrai, Astab, Mesarin, Subrachibal, Menkentar,
      Acrabi, Minkabdhiba, Taraph, Giebara, Pharazelpha, Pulchernar, Haldhiba, Meissalmach, Castulafat,
      Gorab, Bellathfar, Fomalhail, Ascherak, Dschel, Jabbahasich, Celbali, Arnebola, Albarided,
      Alchira, Pharan, Alderakis, Theemincha, Angetelgedi, Alinan, Kitalpharan, Fomalhai, Alnascelava,
      Phadalshat, Sadalmach, Zelphard, Rasterope, Pulchira, Scherkar, Alcheratz, Sadalbara, Schabik,
      Hadalmach, Acubenesch, Celbarided, Sadirachbah, Benelgedi, Ashira, Brachemal, Ascellah, Dschedaron,
      ]

  - key: world-names-6
    name: { en: More Celestial Names 6, it: Altri nomi celesti 6 }
    icon: round-star
    description:
      en: Roll for a name after a 6 on [More Celestial Names](frontier/world-names).
      it: Tira per un nome dopo un 6 su [Altri nomi celesti](frontier/world-names).
    # prettier-ignore
    rows: [
      Unukalhaut, Eltarfik, Saipherakis, Menkentak, Etamintarf, Casterops, Algora, Nasch, Schedaron,
      Vindemincha, Mintaraz, Hadalmelik, Saladfark, Denetnasl, Denelgedia, Dscherrai, Nascellah, Grastaban,
      Adharaphir, Sadirami, Dheneshmet, Sadachibah, Etaminchara, Sterebellum, Nihallath, Hamak, Hadiram,
      Schedasich, Cherrima, Alderatar, Elnascelava, Ashiramin, Errima, Caphirachir, Sadachib, Antaran,
      Dhenesham, Alphadalbal, Algedia, Zubenelgedi, Ankalhena, Betelgenib, Hamarkad, Astabih, Kocharaph,
      Dschernar, Spidiskella, Hamarf, Sadacherkab, Eltaraz, Grasalath, Ankaludra, Gacrabi, Rasalm,
      Menchard, Hadalbarin, Cellatria, Dhenescheat, Mesargas, Grasterion, Astabi, Homalhajoth, Sadlamalhai,
      Schabit, Astabit, Mahassa, Thaldhib, Porrimach, Achedar, Alkalhaula, Schabih, Albaraz,
      Lesarthim, Fomalhain, Lesarich, Albaran, Sterebella, Theemintar, Alrischerak, Alchibah, Aliothal,
      Minchabit, Antaurakis, Albaldhib, Pherrai, Betelgedia, Pherak, Acherrakis, Wasalm, Hamarfik,
      Astulafage, Azelpha, Alamarkab, Gianfarkard, Alchibal, Sadalbali, Hadirachera, Kitalphadir, Celbalrak,
      Minelgenubi, Giebari, Saiphertan, Ashlesat, Grassaleh, Mesarided, Hadach, Menkalurope, Hamar,
      Albalderam, Aladfarkab, Sadachedar, Mintares, Almachba, Alphertabit, Altarfak, Mahassalm, Asteropus,
      Asterebella, Minchibah, Hadaron, Minkaludra, Alshai, Benhakrabi, Antara, Theemintak, Albalrami,
      Shertab, Scelaeno, Nascella, Alterionea, Giebarich, Alnilamar, Alkalheneb, Mataran, Benesha,
      Almachbah, Mirachbia, Homalhail, Krabik, Sadirachbia, Vindeminkaa, Mirachernar, Phertanev, Scharaph,
      Hadachir, Acamalhain, Menkalioth, Pherrim, Mataraphir, Dschedar, Hadalm, Alnascella, Menkentaura,
      Benetnasl, Elmuthabik, Acubenelava, Scherrim, Dipherkab, Saiphera, Girtabi, Alnilamarf, Menkali,
      Cherakis, Achemal, Giebaran, Benhakrabih, Scheleb, Antar, Alrischemal, Aldebarin, Brachbia,
      Dschubbah, Chemalhaut, Dhenelgubi, Aldhibaldun, Anchird, Elnashir, Benebola, Mothaldhib, Nescheliak,
      ]
