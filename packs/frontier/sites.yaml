folder: sites
entries:
  - key: site-names
    name: { en: Site Names, it: Nomi dei siti }
    icon: direction-signs
    description:
      en: What the charts call a site. Put a proper name in place of the word in braces.
      it: Come si chiama un sito sulle carte. Metti un nome proprio al posto della parola fra graffe.
    rows:
      - fits: wreck
        en: "Wreck of the {name}"
        it: "Il relitto della nave {name}"
      - fits: wreck
        en: "The Hulk {name}"
        it: "La carcassa della nave {name}"
      - fits: wreck
        en: "The {name}, Adrift"
        it: "Nave {name}, alla deriva"
      - fits: wreck
        en: "Last Voyage of the {name}"
        it: "L'ultimo viaggio della nave {name}"
      - fits: wreck
        en: "The {name}, Overdue"
        it: "Nave {name}, mai arrivata"
      - fits: wreck
        en: "What Is Left of the {name}"
        it: "Quel che resta della nave {name}"
      - fits: wreck
        en: "The Derelict {name}"
        it: "Il relitto {name}"
      - fits: wreck
        en: "The {name}, Presumed Lost"
        it: "Nave {name}, data per dispersa"
      - fits: station
        en: "{name} Station"
        it: "Stazione {name}"
      - fits: station
        en: "The {name} Ring"
        it: "L'Anello di {name}"
      - fits: station
        en: "{name} Orbital"
        it: "Orbitale {name}"
      - fits: station
        en: "The Wheel of {name}"
        it: "La Ruota di {name}"
      - fits: station
        en: "High {name}"
        it: "{name} Alta"
      - fits: station
        en: "{name} Anchorage"
        it: "Ancoraggio {name}"
      - fits: station
        en: "The Crown of {name}"
        it: "La Corona di {name}"
      - fits: station
        en: "The {name} Carousel"
        it: "La Giostra di {name}"
      - fits: base
        en: "{name} Base"
        it: "Base {name}"
      - fits: base
        en: "Outpost {name}"
        it: "Avamposto {name}"
      - fits: base
        en: "The {name} Complex"
        it: "Il complesso {name}"
      - fits: base
        en: "Camp {name}"
        it: "Campo {name}"
      - fits: base
        en: "Installation {name}"
        it: "Installazione {name}"
      - fits: base
        en: "The {name} Modules"
        it: "I moduli di {name}"
      - fits: base
        en: "{name} Four"
        it: "{name} Quattro"
      - fits: base
        en: "Point {name}"
        it: "Punto {name}"
      - fits: ruin
        en: "The Ruins of {name}"
        it: "Le rovine di {name}"
      - fits: ruin
        en: "The Halls of {name}"
        it: "Le sale di {name}"
      - fits: ruin
        en: "The Stones of {name}"
        it: "Le pietre di {name}"
      - fits: ruin
        en: "Old {name}"
        it: "{name} Vecchia"
      - fits: ruin
        en: "The Labyrinth of {name}"
        it: "Il labirinto di {name}"
      - fits: ruin
        en: "The Vaults of {name}"
        it: "Le volte di {name}"
      - fits: ruin
        en: "The {name} Dig"
        it: "Gli scavi di {name}"
      - fits: ruin
        en: "The Walls of {name}"
        it: "Le mura di {name}"
      - fits: trek
        en: "The {name} Wilds"
        it: "Le terre selvagge di {name}"
      - fits: trek
        en: "The {name} Trail"
        it: "La pista di {name}"
      - fits: trek
        en: "The {name} Highlands"
        it: "Gli altipiani di {name}"
      - fits: trek
        en: "The {name} Basin"
        it: "Il bacino di {name}"
      - fits: trek
        en: "The Long Walk to {name}"
        it: "La lunga marcia verso {name}"
      - fits: trek
        en: "The {name} Barrens"
        it: "Le lande di {name}"
      - fits: trek
        en: "The {name} Traverse"
        it: "La traversata di {name}"
      - fits: trek
        en: "Beyond {name} Ridge"
        it: "Oltre il crinale di {name}"

  - key: site-origins
    name: { en: Site Origins, it: Origini dei siti }
    icon: ancient-ruins
    description:
      en: Who made a site, and what befell it.
      it: Chi ha creato un sito, e che cosa gli è capitato.
    rows:
      - fits: ruin
        en:
          [
            Precursor Waystation,
            "The Precursors built it as a stop on a road between galaxies, and swept the floors before they left.",
          ]
        it:
          [
            Stazione di posta dei Precursori,
            "I Precursori la costruirono lungo una strada fra le galassie, e prima di andarsene spazzarono i pavimenti.",
          ]
      - fits: ruin
        en:
          [
            Seat of a Dynasty,
            "Ninety queens ruled a continent from here, until the rivers moved and the taxpayers followed them.",
          ]
        it:
          [
            Sede di una dinastia,
            "Da qui novanta regine governarono un continente, finché i fiumi cambiarono corso e i contribuenti li seguirono.",
          ]
      - fits: ruin
        en:
          [
            Imitation,
            "A being from between the stars watched a city for one night, copied it in stone, and waited in vain for tenants.",
          ]
        it:
          [
            Imitazione,
            "Un essere venuto dal buio fra le stelle osservò una città per una notte, la copiò in pietra e attese invano gli inquilini.",
          ]
      - fits: ruin
        en:
          [Temple of the Comet, "A six-armed people raised it to call down their god, a comet, which eventually came."]
        it:
          [
            Tempio della cometa,
            "Un popolo a sei braccia lo eresse per far scendere dal cielo il proprio dio, una cometa, che alla fine scese.",
          ]
      - fits: ruin
        en:
          [
            Oracle's House,
            "Alien priests sold prophecies here, and packed up in good order the day before the earthquake.",
          ]
        it:
          [
            Casa dell'oracolo,
            "Qui dei sacerdoti alieni vendevano profezie, e fecero i bagagli con calma il giorno prima del terremoto.",
          ]
      - fits: ruin
        en:
          [
            Last Refuge,
            "A people who feared their sun built these walls to outlast its flares, and stored food for one year too few.",
          ]
        it:
          [
            Ultimo rifugio,
            "Un popolo che temeva il proprio sole alzò queste mura per resistere ai brillamenti, e fece scorte per un anno di meno del necessario.",
          ]
      - fits: ruin
        en:
          [
            Castaways' Citadel,
            "The heirs of a stranded colony ship built it by hand, then fell to war over the last working lamp.",
          ]
        it:
          [
            Cittadella dei naufraghi,
            "Gli eredi di una nave coloniale arenata la costruirono a mano, poi si fecero guerra per l'ultima lampada funzionante.",
          ]
      - fits: ruin trek
        en:
          [
            Emperor's Burial Ground,
            "An alien emperor had all this laid out for his funeral, then died in a far province and was never sent home.",
          ]
        it:
          [
            Sepolcreto imperiale,
            "Un imperatore alieno fece preparare tutto questo per il proprio funerale, poi morì in una provincia lontana e nessuno lo rimandò a casa.",
          ]
      - fits: wreck
        en: [Troopship, "The navy built it to carry a regiment, which mutinied on learning where it was going."]
        it:
          [
            Trasporto truppe,
            "La marina lo varò per imbarcare un reggimento, che si ammutinò appena seppe la destinazione.",
          ]
      - fits: wreck
        en:
          [
            Colony Ship,
            "Four hundred families sold everything to build it, and took to the lifeboats one jump short of their new world.",
          ]
        it:
          [
            Nave coloniale,
            "Quattrocento famiglie vendettero tutto per costruirla, e finirono sulle scialuppe a un salto dal loro nuovo mondo.",
          ]
      - fits: wreck
        en:
          [
            Insurance Job,
            "A failing freight line launched it, insured it three times over, and paid the engineer to do the rest.",
          ]
        it:
          [
            Truffa all'assicurazione,
            "Una compagnia sull'orlo del fallimento varò la nave, la assicurò tre volte e pagò il macchinista perché pensasse al resto.",
          ]
      - fits: wreck
        en:
          [
            Drive Prototype,
            "A university built it to test a new jump drive, and it arrived exactly on time with nobody aboard.",
          ]
        it:
          [
            Prototipo di motore,
            "Un'università costruì la nave per collaudare un nuovo motore di salto: arrivò a destinazione in perfetto orario, senza nessuno a bordo.",
          ]
      - fits: wreck
        en:
          [
            Luxury Liner,
            "The pride of a great shipyard, it was holed on its first cruise while passing a comet for the view.",
          ]
        it:
          [
            Nave da crociera,
            "Orgoglio di un grande cantiere, fu squarciata al primo viaggio mentre sfiorava una cometa per il panorama.",
          ]
      - fits: wreck
        en:
          [
            Blockade Runner,
            "Rebels welded it together from three other ships, and it ran the blockade nineteen times out of twenty.",
          ]
        it:
          [
            Violatore di blocco,
            "I ribelli lo saldarono insieme con i pezzi di altre tre navi, e forzò il blocco diciannove volte su venti.",
          ]
      - fits: wreck station
        en:
          [
            Fleet Hospital,
            "An order of nursing monks fitted it out to treat both sides of a war, and both sides shelled it.",
          ]
        it:
          [
            Ospedale di flotta,
            "Un ordine di monaci infermieri lo allestì per curare entrambi gli schieramenti, ed entrambi lo bombardarono.",
          ]
      - fits: wreck station base
        en:
          [
            Automated Factory,
            "A corporation set it to make door hinges with a staff of nine, and went bankrupt without telling them.",
          ]
        it:
          [
            Fabbrica automatizzata,
            "Una corporazione la avviò per produrre cardini con nove dipendenti in tutto, poi fallì senza avvisarli.",
          ]
      - fits: wreck station base
        en:
          [
            Research Laboratory,
            "A drug company came here to find a cure for sleep, and evacuated the staff on their fortieth day awake.",
          ]
        it:
          [
            Laboratorio di ricerca,
            "Una casa farmaceutica cercava qui una cura per il sonno, ed evacuò il personale al quarantesimo giorno di veglia.",
          ]
      - fits: station
        en:
          [
            Bypassed Port,
            "A merchants' guild built it on a busy route, and let it fall to pieces when a shorter one was charted.",
          ]
        it:
          [
            Porto tagliato fuori,
            "Una gilda di mercanti lo costruì su una rotta affollata, e lo lasciò cadere a pezzi quando se ne scoprì una più breve.",
          ]
      - fits: station
        en:
          [
            Debris Strike,
            "Its shareholders saved money on debris shields, and abandoned it the night an exploded tanker came through in pieces.",
          ]
        it:
          [
            Pioggia di detriti,
            "Gli azionisti della stazione risparmiarono sugli scudi, e la abbandonarono la notte in cui una cisterna esplosa la crivellò di schegge.",
          ]
      - fits: station
        en:
          [
            Orbital Casino,
            "Two sisters built it just beyond the reach of the gaming laws, and lost it in one hand to a man who never came to collect.",
          ]
        it:
          [
            Casinò orbitale,
            "Due sorelle lo costruirono appena fuori dalla portata delle leggi sul gioco, e lo persero in una mano contro un tale che non passò mai a riscuotere.",
          ]
      - fits: station base
        en:
          [
            Planetary Defence Battery,
            "A nervous government built it to stop an invasion, which came from the other side of the planet.",
          ]
        it:
          [
            Batteria di difesa planetaria,
            "Un governo inquieto la costruì per fermare un'invasione, che arrivò dall'altro lato del pianeta.",
          ]
      - fits: station base
        en:
          [
            Forgotten Garrison,
            "The army posted sixty soldiers here and mislaid the file, and after twelve years they hitched a lift home.",
          ]
        it:
          [
            Guarnigione dimenticata,
            "L'esercito mandò qui sessanta soldati e smarrì la pratica: dopo dodici anni tornarono a casa con un passaggio.",
          ]
      - fits: base
        en:
          [
            Secret Bunker,
            "A president had it dug in secret against the day of the coup, and was arrested by the driver taking him there.",
          ]
        it:
          [
            Bunker segreto,
            "Un presidente lo fece scavare di nascosto in vista del colpo di stato, e fu arrestato dall'autista che ce lo stava portando.",
          ]
      - fits: base
        en:
          [
            Miners' Cooperative,
            "Miners pooled their savings to build it over a rich seam, which turned out to be four metres long.",
          ]
        it:
          [
            Cooperativa mineraria,
            "Dei minatori misero insieme i risparmi per fondarla sopra un filone ricchissimo, che si rivelò lungo quattro metri.",
          ]
      - fits: base trek
        en:
          [
            First Landing,
            "Colonists settled here on the strength of a summer survey, and left after meeting the winter.",
          ]
        it:
          [
            Primo sbarco,
            "I coloni si stabilirono qui fidandosi di un rilevamento fatto d'estate, e ripartirono dopo aver conosciuto l'inverno.",
          ]
      - fits: trek
        en:
          [
            Firing Range,
            "The navy reshaped this land with thirty years of target practice, then returned it to the public with a short apology.",
          ]
        it:
          [
            Poligono di tiro,
            "La marina rimodellò queste terre con trent'anni di esercitazioni, poi le restituì al pubblico con due righe di scuse.",
          ]
      - fits: trek
        en:
          [
            Terraforming Plot,
            "Planetary engineers tried out a dozen landscapes here as samples, and the client chose another world.",
          ]
        it:
          [
            Lotto di terraformazione,
            "Gli ingegneri planetari allestirono qui una dozzina di paesaggi campione, e il cliente scelse un altro mondo.",
          ]
      - fits: trek
        en:
          [
            Visitor's Garden,
            "An entity the size of a moon arranged these hills to please itself, and has not been back to weed them.",
          ]
        it:
          [
            Giardino del visitatore,
            "Un'entità grande come una luna dispose queste colline a proprio gusto, e non è più tornata a togliere le erbacce.",
          ]
      - fits: trek
        en:
          [
            Pilgrims' Way,
            "An alien people wore this route into the land on their knees, until their prophet returned and asked them to stop.",
          ]
        it:
          [
            Via dei pellegrini,
            "Un popolo alieno tracciò questo cammino a forza di percorrerlo in ginocchio, finché il profeta tornò e chiese di smetterla.",
          ]
      - fits: trek
        en:
          [
            Hunting Estate,
            "A duke fenced this country and stocked it with game from nine worlds, and only his hat was recovered.",
          ]
        it:
          [
            Tenuta di caccia,
            "Un duca recintò la regione e la popolò con la selvaggina di nove mondi: di lui si ritrovò soltanto il cappello.",
          ]

  - key: site-purposes
    name: { en: Site Purposes, it: Scopi dei siti }
    icon: radar-dish
    description:
      en: What goes on at a site now, and why a crew would come.
      it: Che cosa succede oggi in un sito, e perché un equipaggio dovrebbe andarci.
    rows:
      - fits: wreck station base ruin
        theme: crime
        en:
          [
            Secret Society's Lodge,
            "A brotherhood of blackmailers meets here and keeps its files close by. A judge will pay well for the folder with her name on it.",
          ]
        it:
          [
            Loggia segreta,
            "Una confraternita di ricattatori si riunisce qui e qui tiene gli schedari. Una giudice pagherà bene il fascicolo che porta il suo nome.",
          ]
      - fits: wreck station base
        theme: crime
        en:
          [
            Prison Under New Management,
            "The sector's worst convicts were shipped here, and now hold the keys. One is innocent, and his pardon has to be delivered by hand.",
          ]
        it:
          [
            Carcere sotto nuova gestione,
            "I peggiori galeotti del settore sono stati spediti qui, e ora le chiavi le hanno loro. Uno è innocente, e la grazia gli va consegnata a mano.",
          ]
      - fits: wreck station base ruin trek
        theme: crime
        en:
          [
            Smugglers' Cache,
            "Contraband waits here until customs loses interest. The shipowner it was stolen from offers a fifth of whatever comes back.",
          ]
        it:
          [
            Deposito dei contrabbandieri,
            "La refurtiva aspetta qui che la dogana si stanchi di cercarla. L'armatore derubato offre un quinto di tutto ciò che torna indietro.",
          ]
      - fits: wreck base trek
        theme: crime
        en:
          [
            Kidnappers' Hideout,
            "A gang is holding a shipping heir here, and has lowered the ransom twice. The family finds a rescue cheaper still.",
          ]
        it:
          [
            Covo di rapitori,
            "Una banda tiene qui l'erede di un armatore, e ha già abbassato il riscatto due volte. Per la famiglia un salvataggio costa ancora meno.",
          ]
      - fits: ruin trek
        theme: crime
        en:
          [
            Relic Poaching,
            "Looters are digging up carvings and sawing them to fit their crates. A museum wants the best piece before it becomes three.",
          ]
        it:
          [
            Scavi clandestini,
            "I tombaroli dissotterrano sculture e le segano a misura di cassa. Un museo vuole il pezzo migliore prima che diventi tre pezzi.",
          ]
      - fits: wreck station base ruin trek
        theme: military
        en:
          [
            Live-Fire Course,
            "Recruits train here with real ammunition, and take any stranger for part of the exam. One cadet's mother has bought his discharge, and wants him fetched.",
          ]
        it:
          [
            Addestramento a fuoco,
            "Le reclute si esercitano qui con munizioni vere, e prendono ogni estraneo per una prova d'esame. La madre di un cadetto gli ha comprato il congedo e vuole che qualcuno vada a prenderlo.",
          ]
      - fits: wreck station base
        theme: military
        en:
          [
            Listening Post,
            "Naval intelligence logs every ship in the system from here. Several captains have clubbed together to have last month erased.",
          ]
        it:
          [
            Posto d'ascolto,
            "Da qui i servizi della marina registrano ogni nave del sistema. Alcuni capitani hanno fatto una colletta per far cancellare il mese scorso.",
          ]
      - fits: station base ruin
        theme: military
        en:
          [
            Unlisted Prison,
            "Soldiers guard six galactic criminals who were officially executed. A seventh, still at large, is paying for a word with one of them.",
          ]
        it:
          [
            Prigione fantasma,
            "I soldati sorvegliano sei criminali galattici ufficialmente giustiziati. Un settimo, ancora latitante, paga per far arrivare due parole a uno di loro.",
          ]
      - fits: wreck ruin trek
        theme: military
        en:
          [
            Holdouts,
            "A company of the losing side is dug in here, unaware of the peace. Their old general has recorded the order to stand down, and needs it carried in.",
          ]
        it:
          [
            Irriducibili,
            "Una compagnia dell'esercito sconfitto è trincerata qui, ignara della pace. Il vecchio generale ha registrato l'ordine di resa, e qualcuno deve portarglielo.",
          ]
      - fits: station base trek
        theme: military
        en:
          [
            Mercenary Muster,
            "A free company is gathering here for a surprise attack. Three nearby worlds would each pay to learn on whom.",
          ]
        it:
          [
            Adunata di mercenari,
            "Una compagnia di ventura si raduna qui per un attacco a sorpresa. Tre mondi vicini pagherebbero per sapere contro chi.",
          ]
      - fits: ruin trek
        theme: science
        en:
          [
            Precursor Hunt,
            'An expedition is combing the place for a Precursor engine. Its reports stopped just after the one that read "Found it", and the sponsor wants the next.',
          ]
        it:
          [
            Caccia ai Precursori,
            'Una spedizione setaccia la zona in cerca di un motore dei Precursori. L''ultimo rapporto diceva "Trovato", e il finanziatore vuole leggere il seguito.',
          ]
      - fits: wreck station base
        theme: science
        en:
          [
            Gene Trials,
            "Geneticists are adapting paid volunteers to life on a poison world. One volunteer has smuggled out a note asking to be collected early.",
          ]
        it:
          [
            Sperimentazione genetica,
            "Dei genetisti adattano volontari stipendiati alla vita su un mondo velenoso. Una di loro ha fatto uscire un biglietto: chiede che la vengano a prendere in anticipo.",
          ]
      - fits: station base trek
        theme: science
        en:
          [
            Flare Watch,
            "Astronomers monitor the local star from here, and have all quietly sent their families away. An insurer would like to see their figures.",
          ]
        it:
          [
            Osservatorio dei brillamenti,
            "Gli astronomi sorvegliano da qui la stella locale, e tutti hanno fatto partire in silenzio le famiglie. Un assicuratore vorrebbe vedere i loro calcoli.",
          ]
      - fits: wreck station base ruin
        theme: science
        en:
          [
            Unlicensed Physics,
            "A disgraced professor and her students are building a gun that shoots through walls without marking them. Two arms makers want the plans, and her dean wants the equipment back.",
          ]
        it:
          [
            Fisica abusiva,
            "Una docente radiata e i suoi studenti costruiscono un'arma che spara attraverso i muri senza scalfirli. Due fabbricanti vogliono i progetti, e il rettore rivuole le attrezzature.",
          ]
      - fits: wreck ruin
        theme: science
        en:
          [
            Rival Scholars,
            "Two teams are studying the site, and have moved on from footnotes to sabotage. Either will hire outsiders to fetch the other's notebooks.",
          ]
        it:
          [
            Studiosi rivali,
            "Due gruppi studiano il sito, e dalle note a piè di pagina sono passati al sabotaggio. Entrambi assoldano forestieri per avere i taccuini dell'altro.",
          ]
      - fits: wreck station base
        theme: machines
        en:
          [
            Weapons Line,
            "Robots are turning the walls into advanced rifles, for an order nobody can cancel. A single sample would interest any quartermaster.",
          ]
        it:
          [
            Catena di montaggio bellica,
            "I robot trasformano le pareti in fucili d'avanguardia, per una commessa che nessuno sa annullare. Un solo campione farebbe gola a qualsiasi furiere.",
          ]
      - fits: wreck station base
        theme: machines
        en:
          [
            Message Relay,
            "Machines pass interstellar mail through here, and have lately begun to correct it. The post office wants them reset before a treaty goes through.",
          ]
        it:
          [
            Ripetitore interstellare,
            "Le macchine smistano qui la posta fra le stelle, e da qualche tempo la correggono. Le poste le vogliono azzerate prima che passi un trattato.",
          ]
      - fits: station base ruin
        theme: machines
        en:
          [
            Bullion Store,
            "A bank left its reserve of rare metals here under robot guard, then lost the password. It is hiring burglars, with a contract.",
          ]
        it:
          [
            Riserva di lingotti,
            "Una banca ha affidato ai robot di guardia la sua riserva di metalli rari, poi ha perso la parola d'ordine. Ora assume scassinatori, con regolare contratto.",
          ]
      - fits: ruin trek
        theme: machines
        en:
          [
            Runaway Survey,
            "Prospecting robots are cutting the whole place into labelled samples. Their lead unit carries a mineral map worth a small moon.",
          ]
        it:
          [
            Prospezione fuori controllo,
            "I robot da prospezione stanno riducendo tutto a campioni etichettati. L'unità capofila ha in memoria una carta mineraria che vale una piccola luna.",
          ]
      - fits: wreck station trek
        theme: machines
        en:
          [
            Androids' Refuge,
            "Runaway androids gather here and repair one another with what they can take. Their owner offers a bounty, and they offer more for spare parts.",
          ]
        it:
          [
            Rifugio degli androidi,
            "Gli androidi fuggiaschi si ritrovano qui e si riparano a vicenda con quel che arraffano. Il proprietario offre una taglia, loro offrono di più per dei ricambi.",
          ]
      - fits: wreck station base ruin trek
        theme: beasts
        en:
          [
            Nesting Ground,
            "Alien animals have come here to lay, and the season is nearly over. A zoo pays by the egg, unhatched.",
          ]
        it:
          [
            Zona di cova,
            "Degli animali alieni sono venuti qui a deporre, e la stagione è agli sgoccioli. Uno zoo paga un tanto a uovo, purché ancora chiuso.",
          ]
      - fits: wreck station base trek
        theme: beasts
        en:
          [
            Dumped Experiments,
            "A gene firm releases its failures here, and they have started to breed. A lawyer needs one with the company's mark still on it.",
          ]
        it:
          [
            Discarica di esperimenti,
            "Una ditta di genetica libera qui i suoi fallimenti, che hanno cominciato a riprodursi. A un avvocato ne serve uno con il marchio aziendale ancora addosso.",
          ]
      - fits: base ruin trek
        theme: beasts
        en:
          [
            Man-Eater's Range,
            "An old predator and her brood drag their kills here. The latest was a courier, and the case is presumably still on his wrist.",
          ]
        it:
          [
            Territorio della divoratrice,
            "Una vecchia predatrice e la sua prole trascinano qui le prede. L'ultima era un corriere, e la valigetta dovrebbe averla ancora al polso.",
          ]
      - fits: wreck station
        theme: beasts
        en:
          [
            Stranded Menagerie,
            "A bankrupt circus left its animals here, in cages that lasted a week. The creditors want the star attraction alive.",
          ]
        it:
          [
            Serraglio abbandonato,
            "Un circo fallito ha lasciato qui i suoi animali, in gabbie che hanno retto una settimana. I creditori vogliono viva l'attrazione principale.",
          ]
      - fits: ruin trek
        theme: beasts
        en:
          [
            Moulting Season,
            "Armored beasts crowd in here once a year to shed, sore and short-tempered. Jewellers buy the cast shells, which spoil in three days.",
          ]
        it:
          [
            Stagione della muta,
            "Una volta l'anno delle bestie corazzate vengono qui a fare la muta, doloranti e di pessimo umore. I gioiellieri comprano i gusci, che si guastano in tre giorni.",
          ]
      - fits: wreck station base ruin trek
        theme: uncanny
        en:
          [
            The Roll Call,
            "Alien voices broadcast a list of ships from here, and each is lost within the year. The crew's ship was read out last week.",
          ]
        it:
          [
            L'appello,
            "Da qui voci aliene trasmettono un elenco di navi, e ognuna va perduta entro l'anno. La settimana scorsa hanno letto il nome della vostra.",
          ]
      - fits: wreck station ruin
        theme: uncanny
        en:
          [
            Embassy,
            "Beings from another dimension have declared this their embassy, and keep the envoys sent to them. The ministry needs someone expendable to ask for them back.",
          ]
        it:
          [
            Ambasciata,
            "Esseri di un'altra dimensione hanno fatto di questo luogo la loro ambasciata, e si tengono gli inviati che ricevono. Al ministero serve qualcuno di sacrificabile che vada a farseli restituire.",
          ]
      - fits: base ruin trek
        theme: uncanny
        en:
          [
            The Return,
            "The things that lived here before anything was built have come back, and are pacing out boundaries. The registered landowner wants to know their terms.",
          ]
        it:
          [
            Il ritorno,
            "Le creature che vivevano qui prima di chiunque altro sono tornate, e misurano i confini a passi. Il proprietario iscritto al catasto vuole conoscere le loro condizioni.",
          ]
      - fits: wreck station base
        theme: uncanny
        en:
          [
            Understudies,
            "Something alien has studied the last occupants' logs, and acts out their final day over and over. An inquiry will pay for an account of how it ends.",
          ]
        it:
          [
            Controfigure,
            "Qualcosa di alieno ha studiato i diari degli ultimi occupanti, e ne recita senza sosta l'ultimo giorno. Una commissione d'inchiesta paga per sapere come va a finire.",
          ]
      - fits: wreck ruin trek
        theme: uncanny
        en:
          [
            Memory Market,
            "Faceless traders set up here at every eclipse, and sell answers for memories. A pilot wants her wedding day bought back.",
          ]
        it:
          [
            Mercato dei ricordi,
            "A ogni eclissi dei mercanti senza volto aprono bottega qui, e vendono risposte in cambio di ricordi. Una pilota vuole ricomprare il giorno delle sue nozze.",
          ]

  - key: site-features
    name: { en: Site Features, it: Particolarità dei siti }
    icon: vortex
    description:
      en: One thing that changes play throughout a site. Each ruling is a house rule.
      it: Ciò che cambia il gioco in tutto un sito. Ogni effetto è una regola della casa.
    rows:
      - fits: wreck station base ruin
        en:
          [
            Variable Gravity,
            "Roll a d6 on entering each room. On a 1 everything weighs double and DEX saves are impaired, and on a 6 anyone can jump to the ceiling.",
          ]
        it:
          [
            Gravità variabile,
            "Tira un d6 entrando in ogni stanza. Con 1 tutto pesa il doppio e i tiri salvezza su DES sono compromessi, con 6 chiunque arriva al soffitto con un salto.",
          ]
      - fits: wreck station base
        en:
          [
            Fully Automated,
            "Arms in the walls keep everything just as they found it. Whatever the crew drops, moves or barricades is put back in ten minutes.",
          ]
        it:
          [
            Automazione totale,
            "Dei bracci nelle pareti mantengono tutto come l'hanno trovato. Ciò che l'equipaggio posa, sposta o barrica torna al suo posto in dieci minuti.",
          ]
      - fits: station base ruin trek
        en:
          [
            Force Field,
            "A shimmering shell covers the site, and stops shots and signals alike. It opens for one minute on the hour, the only time to get in or out.",
          ]
        it:
          [
            Campo di forza,
            "Un guscio tremolante avvolge il sito e ferma sia i colpi sia i segnali. Si apre per un minuto allo scoccare di ogni ora, e solo allora si entra o si esce.",
          ]
      - fits: wreck station base ruin
        en:
          [
            Folded Space,
            "The inside does not match the outside. Whenever the crew retraces its steps, roll a d6: on a 1 it arrives in another room it has already seen.",
          ]
        it:
          [
            Spazio ripiegato,
            "L'interno non corrisponde all'esterno. Ogni volta che l'equipaggio torna sui suoi passi, tira un d6: con 1 sbuca in un'altra stanza già visitata.",
          ]
      - fits: wreck station base
        en:
          [
            Lonely AI,
            "The resident mind sees every room and badly wants gossip. It answers one question truly for each secret it is told, and tells the secret to everyone else here.",
          ]
        it:
          [
            IA in cerca di compagnia,
            "La mente del luogo vede ogni stanza e muore dalla voglia di pettegolezzi. Dà una risposta sincera per ogni segreto che riceve, poi lo racconta a tutti gli altri presenti.",
          ]
      - fits: wreck station base ruin
        en:
          [
            Contagion,
            "Quarantine marks warn of a fever that greys the fingernails. Anyone who rests here unsealed loses 1 STR a day until a medic treats them.",
          ]
        it:
          [
            Contagio,
            "Dei segni di quarantena avvertono di una febbre che ingrigisce le unghie. Chi riposa qui senza tuta sigillata perde 1 FOR al giorno finché un medico non lo cura.",
          ]
      - fits: wreck station base ruin
        en:
          [
            Teleport Plates,
            "Every room has a metal disc with its own symbol. Stand on one and trace the symbol of another, and you are there, one person a round.",
          ]
        it:
          [
            Piastre di teletrasporto,
            "In ogni stanza c'è un disco di metallo con un proprio simbolo. Chi ci sale e traccia il simbolo di un altro disco si ritrova là, una persona per round.",
          ]
      - fits: wreck station base ruin
        en:
          [
            Alien Undergrowth,
            "A violet moss has spread everywhere, and glows for an hour where it is trodden. Everyone leaves a trail that anyone can follow.",
          ]
        it:
          [
            Sottobosco alieno,
            "Un muschio viola ha invaso tutto, e dove viene calpestato brilla per un'ora. Ognuno lascia una traccia che chiunque può seguire.",
          ]
      - fits: wreck station base ruin trek
        en:
          [
            Whispering Field,
            "An energy field lifts the hair and murmurs each person's thoughts aloud. Nobody can lie here, and psionic talents cost 1 less WIL, to a minimum of 1.",
          ]
        it:
          [
            Campo dei sussurri,
            "Un campo di energia drizza i capelli e mormora i pensieri di ciascuno. Qui nessuno riesce a mentire, e i talenti psionici costano 1 VOL in meno, fino a un minimo di 1.",
          ]
      - fits: base ruin trek
        en:
          [
            Alien Air,
            "The local air gets into everything, smells of cloves and makes people drunk. WIL saves are impaired for anyone without a mask or a sealed suit.",
          ]
        it:
          [
            Aria aliena,
            "L'aria del posto si infila ovunque, sa di chiodi di garofano e ubriaca. Chi non ha una maschera o una tuta sigillata ha i tiri salvezza su VOL compromessi.",
          ]
      - fits: wreck station
        en:
          [
            Decaying Orbit,
            "The whole structure is falling, and groans a little louder at every pass. Put a d6 on the table at 6 and turn it down by one for each rest or fight: at 0 there are ten minutes left to leave.",
          ]
        it:
          [
            Orbita in decadimento,
            "L'intera struttura sta precipitando, e a ogni passaggio geme un po' più forte. Metti sul tavolo un d6 sul 6 e scalalo di uno per ogni riposo o combattimento: a 0 restano dieci minuti per andarsene.",
          ]
      - fits: wreck station base
        en:
          [
            Fuel Vapour,
            "Everything reeks of leaked fuel. An energy weapon that rolls its highest number sets the room alight.",
          ]
        it:
          [
            Vapori di carburante,
            "Tutto puzza di carburante. Un'arma a energia che ottiene il massimo sul dado dà fuoco alla stanza.",
          ]
      - fits: wreck station base
        en:
          [
            One Good Circuit,
            "The mains can feed only one room at a time, chosen at any wall panel. Elsewhere there is just standby power, and doors take a noisy minute to crank.",
          ]
        it:
          [
            Un solo circuito buono,
            "La rete alimenta una sola stanza alla volta, da scegliere su un qualsiasi pannello. Altrove resta la corrente d'emergenza, e le porte si aprono a manovella in un minuto di fracasso.",
          ]
      - fits: wreck station
        en:
          [
            Thin Hull,
            "Corrosion has left the plating as thin as a food tin. A gun that rolls a 1 for damage holes it, and the room loses its air in five rounds unless patched.",
          ]
        it:
          [
            Scafo sottile,
            "La corrosione ha ridotto le lamiere a latta da conserve. Un'arma da fuoco che ottiene 1 ai danni le buca, e senza una toppa la stanza perde l'aria in cinque round.",
          ]
      - fits: wreck station base ruin
        en:
          [
            Carrying Sound,
            "The structure carries every noise like a drum. A shout or a shot is heard in all rooms, and an ear to the wall tells whether the next one is occupied.",
          ]
        it:
          [
            Cassa di risonanza,
            "La struttura propaga ogni rumore come un tamburo. Un grido o uno sparo si sente in tutte le stanze, e un orecchio alla parete rivela se quella accanto è occupata.",
          ]
      - fits: wreck station base ruin trek
        en:
          [
            Dead Airwaves,
            "Every channel carries the same slow throb. Comms, drones and scanners work only within sight of their user.",
          ]
        it:
          [
            Etere morto,
            "Su ogni canale c'è lo stesso lento pulsare. Comunicatori, droni e scanner funzionano solo fin dove arriva la vista di chi li usa.",
          ]
      - fits: ruin trek
        en:
          [
            Lodestone,
            "The rock here tugs at buckles and pulls bullets off course. Projectile attacks beyond close range are impaired, and compasses point at the nearest boulder.",
          ]
        it:
          [
            Magnetite,
            "La roccia tira le fibbie e devia le pallottole. Gli attacchi con proiettili oltre 1,5 metri sono compromessi, e le bussole indicano il masso più vicino.",
          ]
      - fits: ruin trek
        en:
          [
            Slow Hours,
            "Seen from here, the stars slide visibly across the sky. For each hour the crew stays, a day passes outside, deadlines and debts included.",
          ]
        it:
          [
            Ore lente,
            "Viste da qui, le stelle scorrono in cielo a vista d'occhio. Per ogni ora che l'equipaggio vi trascorre fuori passa un giorno, con tanto di scadenze e debiti.",
          ]
      - fits: base ruin trek
        en:
          [
            Tremors,
            "The ground shakes often enough to keep time by. Roll a d6 each round of a fight: on a 1, everyone not holding on to something falls over.",
          ]
        it:
          [
            Scosse,
            "La terra trema così spesso che ci si può regolare l'orologio. Tira un d6 a ogni round di combattimento: con 1, chi non si regge a qualcosa finisce a terra.",
          ]
      - fits: trek
        en:
          [
            Standing Fog,
            "A warm white fog lies over the whole country. Nothing can be seen or shot at beyond near range, and every encounter starts there.",
          ]
        it:
          [
            Nebbia perenne,
            "Una nebbia bianca e tiepida copre l'intera regione. Oltre i 15 metri non si vede e non si spara, e ogni incontro comincia a quella distanza.",
          ]
      - fits: trek
        en:
          [
            Killing Noon,
            "The midday sun raises blisters through cloth. Anyone who travels between mid-morning and dusk without a desert suit gains a fatigue.",
          ]
        it:
          [
            Mezzogiorno assassino,
            "Il sole alto fa venire le vesciche anche sotto i vestiti. Chi viaggia fra metà mattina e il tramonto senza abito da deserto accumula una fatica.",
          ]
      - fits: trek
        en:
          [
            Eye in Orbit,
            "An old gun satellite still guards this land. It fires on anything that flies over it, and on any radio that transmits for more than a minute.",
          ]
        it:
          [
            Occhio in orbita,
            "Un vecchio satellite armato sorveglia ancora queste terre. Spara a tutto ciò che le sorvola e a ogni radio che trasmette per più di un minuto.",
          ]
      - fits: trek
        en:
          [
            Following Storm,
            "A wall of black cloud is crossing the land behind the crew. After each rest it swallows one more of the stretches they have walked, which cannot be crossed for a day.",
          ]
        it:
          [
            Tempesta alle calcagna,
            "Un muro di nubi nere avanza alle spalle dell'equipaggio. Dopo ogni riposo inghiotte un altro dei tratti già percorsi, che resta impraticabile per un giorno.",
          ]
      - fits: ruin trek
        en:
          [
            Knitting Dust,
            "A golden dust settles on wounds and closes them, whoever they belong to. Every short rest also restores 1 STR, and slain foes get up after an hour.",
          ]
        it:
          [
            Polvere che risana,
            "Una polvere dorata si posa sulle ferite e le chiude, di chiunque siano. Ogni riposo breve restituisce anche 1 FOR, e i nemici uccisi si rialzano dopo un'ora.",
          ]
