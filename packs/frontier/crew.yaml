folder: campaign
entries:
  - key: crew-paths
    name: { en: Crew Paths, it: Percorsi dell'equipaggio }
    icon: crossroad
    description:
      en: "Choose or roll who the crew are, what they fly and why they owe money. House rule: the Drifter and the Mercenary also get a ship, a Courier."
      it: "Scegli o tira chi è l'equipaggio, su che cosa vola e perché ha un debito. Regola della casa: anche il Vagabondo e il Mercenario ricevono una nave, un Corriere."
    rows:
      - starship: courier
        suggested: [equipment/projectile-pistol]
        en:
          [
            "Drifter",
            "You go wherever the next tank of fuel reaches, with a pistol and a secondhand courier. Someone has bought up every tab you left unpaid along the way, and added them together.",
          ]
        it:
          [
            "Vagabondo",
            "Andate fin dove arriva il prossimo pieno, con una pistola e un corriere di seconda mano. Qualcuno ha rilevato tutti i conti che avete lasciato in sospeso per strada, e ha fatto la somma.",
          ]
      - starship: fighter
        en:
          [
            "Freelancer",
            "You fly escort for whoever pays, in a two-seat fighter with an odd drive where the luggage should go. You bought it as war surplus, on a loan that assumed there would be more war.",
          ]
        it:
          [
            "Indipendente",
            "Fate da scorta a chi paga, su un caccia biposto con un motore differenziale al posto del bagagliaio. È un residuato bellico, comprato a rate contando su una guerra più lunga.",
          ]
      - starship: trader
        en:
          [
            "Carrier",
            "You haul other people's goods from port to port, and a few crates of your own when you dare. The trader is yours down to the last rivet, as soon as the mortgage is paid.",
          ]
        it:
          [
            "Trasportatore",
            "Portate di porto in porto le merci degli altri e, quando ve la sentite, qualche cassa vostra. Il mercantile è vostro fino all'ultimo rivetto, appena finito di pagare il mutuo.",
          ]
      - starship: courier
        suggested: [equipment/projectile-rifle, equipment/shotgun, equipment/boarding-blade]
        en:
          [
            "Mercenary",
            "You fight for a fee, and have a cramped courier to get you there. The guns were bought on credit for one big contract, and the client lost the war before payday.",
          ]
        it:
          [
            "Mercenario",
            "Combattete a pagamento, e un corriere troppo stretto vi porta sul posto. Le armi le avete prese a credito per un grosso ingaggio, e il cliente ha perso la guerra prima del giorno di paga.",
          ]
      - starship: freighter
        en:
          [
            "Salvager",
            "You cut up dead ships and sell the pieces, from an old freighter that is often mistaken for one. The yard that got it flying again is still waiting for its money.",
          ]
        it:
          [
            "Recuperatore",
            "Fate a pezzi le navi morte e le rivendete, a bordo di un vecchio cargo che molti scambiano per una di loro. Il cantiere che lo ha rimesso in volo aspetta ancora i suoi soldi.",
          ]
      - starship: explorer
        en:
          [
            "Pathfinder",
            "You take an explorer past the last beacon and sell the charts you bring home. A backer fitted out your first expedition, which found nothing, and wants the money back regardless.",
          ]
        it:
          [
            "Apripista",
            "Vi spingete con un esploratore oltre l'ultimo radiofaro, e vendete le carte che riportate a casa. La prima spedizione non ha trovato nulla, ma chi l'ha finanziata rivuole lo stesso il denaro.",
          ]
  - key: crew-names
    name: { en: Crew Names, it: Nomi di equipaggi }
    icon: three-friends
    description:
      en: "Roll for the name the crew does business under."
      it: "Tira per il nome con cui l'equipaggio fa affari."
    rows:
      - en: "Last Call Haulage"
        it: "Trasporti Ultima Chiamata"
      - en: "Loose Rivets"
        it: "Rivetti Allentati"
      - en: "Sooner or Later Express"
        it: "Espresso Prima o Poi"
      - en: "No Questions Freight"
        it: "Spedizioni Senza Domande"
      - en: "Ballast & Sons"
        it: "Zavorra & Figli"
      - en: "Dock Nine Irregulars"
        it: "Irregolari del Molo Nove"
      - en: "Cold Coffee Company"
        it: "Compagnia del Caffè Freddo"
      - en: "Finders Keepers Salvage"
        it: "Recuperi Chi Trova Tiene"
      - en: "Honest Weight Trading"
        it: "Commerci Peso Onesto"
      - en: "Comet Chasers"
        it: "Acchiappacomete"
      - en: "Long Way Round Lines"
        it: "Linee Giro Largo"
      - en: "Tin Halo Outfit"
        it: "Banda dell'Aureola di Latta"
      - en: "Deadline Dodgers"
        it: "Scansascadenze"
      - en: "Equal Shares Cooperative"
        it: "Cooperativa Parti Uguali"
      - en: "Dogwatch Partners"
        it: "Soci del Turno di Notte"
      - en: "This Side Up Couriers"
        it: "Corrieri Alto Fragile"
      - en: "Black Sheep Charter"
        it: "Noleggi Pecora Nera"
      - en: "Vacuum Rats"
        it: "Topi del Vuoto"
      - en: "Very Limited Liability"
        it: "Responsabilità Molto Limitata"
      - en: "Far Lantern Survey"
        it: "Rilevamenti Lanterna Lontana"
      - en: "Orphans of the Fleet"
        it: "Orfani della Flotta"
      - en: "Hook and Winch"
        it: "Gancio e Argano"
      - en: "Sundry Debtors"
        it: "Debitori Diversi"
      - en: "Red Ink Runners"
        it: "Staffette del Conto in Rosso"
      - en: "Magpie Removals"
        it: "Traslochi Gazza Ladra"
      - en: "Skeleton Crew"
        it: "Quattro Gatti"
      - en: "Aphelion Odd Jobs"
        it: "Lavoretti Afelio"
      - en: "Presumed Lost"
        it: "Dati per Dispersi"
      - en: "Short Fuse Security"
        it: "Vigilanza Miccia Corta"
      - en: "One Helmet Club"
        it: "Club del Casco in Comune"
      - en: "Soft Landing Associates"
        it: "Atterraggi Morbidi Associati"
      - en: "Dust and Daylight"
        it: "Polvere e Aurora"
      - en: "Lowest Bidders"
        it: "Massimo Ribasso"
      - en: "Friends of the Defendant"
        it: "Amici dell'Imputato"
      - en: "Gravity Well Diggers"
        it: "Scavapozzi Gravitazionali"
      - en: "Stray Dog Starways"
        it: "Astrolinee Cane Sciolto"
      - en: "Mutineers' Mutual"
        it: "Mutua degli Ammutinati"
      - en: "Brass Compass Company"
        it: "Compagnia della Bussola d'Ottone"
      - en: "Full Burn Brigade"
        it: "Brigata Tutta Manetta"
      - en: "Home by Supper"
        it: "A Casa per Cena"
  - key: ship-names
    name: { en: Ship Names, it: Nomi di navi }
    icon: spaceship
    description:
      en: "Roll for the name of a worn, well-loved starship."
      it: "Tira per il nome di un'astronave logora e molto amata."
    rows:
      - en: "Second Mortgage"
        it: "Seconda Ipoteca"
      - en: "Stubborn Mule"
        it: "Mula Testarda"
      - en: "Old Faithless"
        it: "Vecchia Infedele"
      - en: "Mostly Airtight"
        it: "Quasi Stagna"
      - en: "Aunt Agata"
        it: "Zia Agata"
      - en: "Saint Patience"
        it: "Santa Pazienza"
      - en: "Borrowed Time"
        it: "Tempo in Prestito"
      - en: "Rust Blossom"
        it: "Fior di Ruggine"
      - en: "Told You So"
        it: "L'Avevo Detto"
      - en: "Lame Swallow"
        it: "Rondine Zoppa"
      - en: "Dented Duchess"
        it: "Duchessa Ammaccata"
      - en: "One More Year"
        it: "Ancora un Anno"
      - en: "Lucky Button"
        it: "Bottone Portafortuna"
      - en: "Grandmother's Dowry"
        it: "Dote della Nonna"
      - en: "Slow Thunder"
        it: "Tuono Lento"
      - en: "Tin Heron"
        it: "Airone di Latta"
      - en: "Fair Warning"
        it: "Uomo Avvisato"
      - en: "Morning Cough"
        it: "Tosse del Mattino"
      - en: "Sweet Nuisance"
        it: "Dolce Seccatura"
      - en: "Ninth Life"
        it: "Settima Vita"
      - en: "Porch Light"
        it: "Luce di Casa"
      - en: "Bad Penny"
        it: "Erba Cattiva"
      - en: "Prodigal Daughter"
        it: "Figliola Prodiga"
      - en: "Sold As Seen"
        it: "Vista e Piaciuta"
      - en: "Little Comfort"
        it: "Magra Consolazione"
      - en: "Barnacle"
        it: "Patella"
      - en: "Merry Widower"
        it: "Vedovo Allegro"
      - en: "Daily Bread"
        it: "Pane Quotidiano"
      - en: "Patchwork Queen"
        it: "Regina di Toppe"
      - en: "Beg Pardon"
        it: "Con Permesso"
      - en: "Late Bloomer"
        it: "Fiore Tardivo"
      - en: "Iron Hen"
        it: "Chioccia di Ferro"
      - en: "Winning Hand"
        it: "Mano Vincente"
      - en: "Never Again"
        it: "Mai Più"
      - en: "Dear Ottilie"
        it: "Cara Ottilia"
      - en: "Small Change"
        it: "Due Spiccioli"
      - en: "Moth"
        it: "Falena"
      - en: "Any Port"
        it: "Un Porto Qualsiasi"
      - en: "Sunday Best"
        it: "Vestito Buono"
      - en: "Hiccup"
        it: "Singhiozzo"
      - en: "Uphill Both Ways"
        it: "Tutta in Salita"
      - en: "Ugly Darling"
        it: "Bruttina Mia"
      - en: "Spare Key"
        it: "Chiave di Scorta"
      - en: "Old Boot"
        it: "Vecchio Scarpone"
      - en: "Touch Wood"
        it: "Tocca Ferro"
      - en: "Evening Ember"
        it: "Brace della Sera"
      - en: "Severance Pay"
        it: "Buonuscita"
      - en: "Three-Legged Cat"
        it: "Gatta Sciancata"
      - en: "Still Here"
        it: "Ancora Qui"
      - en: "Unlikely Bumblebee"
        it: "Calabrone Improbabile"
      - en: "Runaway Teapot"
        it: "Teiera in Fuga"
      - en: "Minor Miracle"
        it: "Mezzo Miracolo"
      - en: "Father's Folly"
        it: "Follia di Papà"
      - en: "Quiet Life"
        it: "Quieto Vivere"
      - en: "Homesick Whale"
        it: "Balena Nostalgica"
      - en: "Last Apricot"
        it: "Ultima Albicocca"
      - en: "Good Enough"
        it: "Può Andare"
      - en: "Rattling Rosa"
        it: "Rosa Sferragliante"
      - en: "Long Lullaby"
        it: "Lunga Ninnananna"
      - en: "Back Soon"
        it: "Torno Subito"
  - key: ties
    name: { en: Ties, it: Legami }
    icon: linked-rings
    description:
      en: "Roll for what binds a spacer to a crewmate, whose name goes in place of the braces."
      it: "Tira per ciò che lega uno spaziale a un compagno di bordo, il cui nome va al posto delle parentesi graffe."
    rows:
      - en: "Owes {other} a month's air, and has never been asked for it."
        it: "Deve a {other} un mese d'aria, e non ha mai ricevuto un sollecito."
      - en: "Spent nine days in an escape pod with {other}, and still cannot hear that song."
        it: "Ha passato nove giorni in una capsula con {other}, e quella canzone non riesce più a sentirla."
      - en: "Lied under oath for {other}, and has to keep the story straight."
        it: "Ha giurato il falso per {other}, e ora deve ricordarsi che cosa ha detto."
      - en: "Married {other} for a docking permit, and keeps putting off the divorce."
        it: "Ha sposato {other} per un permesso d'attracco, e continua a rimandare il divorzio."
      - en: "Shot {other} once, in poor light, and has apologised enough."
        it: "Una volta ha sparato a {other}, con poca luce, e ritiene di aver chiesto scusa abbastanza."
      - en: "Grew up one bulkhead away from {other}, and still knocks in the old code."
        it: "Ha passato l'infanzia a una paratia di distanza da {other}, e bussa ancora con il codice di allora."
      - en: "Carries a sealed letter from {other}, to be opened if things go badly."
        it: "Custodisce una lettera sigillata di {other}, da aprire se le cose si mettono male."
      - en: "Promised a dying friend to keep {other} out of trouble."
        it: "Ha promesso a un amico in punto di morte di tenere {other} fuori dai guai."
      - en: "Lives on a kidney donated by {other}, who has opinions on how it is treated."
        it: "Vive con un rene donato da {other}, che ha da ridire su come viene trattato."
      - en: "Fought on the other side from {other}, quite possibly on the same hill."
        it: "Ha fatto la guerra sul fronte opposto a quello di {other}, forse sulla stessa collina."
      - en: "Learned to read from {other}, out of a reactor manual."
        it: "Ha imparato a leggere grazie a {other}, sulle istruzioni di un reattore."
      - en: "Will not go outside until {other} has checked the suit seals."
        it: "Non esce nel vuoto finché {other} non ha controllato le guarnizioni della tuta."
      - en: "Has been losing the same card game to {other} for six years, and is down two moons."
        it: "Perde a carte con {other} da sei anni, e ormai è sotto di due lune."
      - en: "Was once paid to follow {other}, and stayed on when the money stopped."
        it: "Pedinava {other} a pagamento, e quando i soldi sono finiti non ha saputo smettere."
      - en: "Knows what {other} says when asleep, and has looked up the name."
        it: "Sa che cosa dice {other} nel sonno, e ha fatto ricerche su quel nome."
      - en: "Shared a cell with {other}, and still cuts every ration exactly in half."
        it: "Ha diviso una cella con {other}, e taglia ancora ogni razione esattamente a metà."
      - en: "Got the medal for something {other} did."
        it: "Ha ricevuto una medaglia per un'impresa di {other}."
      - en: "Owns half of a failed bar with {other}, on a moon neither can go back to."
        it: "Possiede a metà con {other} un bar fallito, su una luna dove è meglio non tornare."
      - en: "Was jilted by the same pilot as {other}, in the same week."
        it: "Ha avuto il cuore spezzato dallo stesso pilota che ha piantato {other}, nella stessa settimana."
      - en: 'Found {other} frozen in a crate marked "machine parts".'
        it: 'Ha trovato {other} in ibernazione, dentro una cassa con la scritta "ricambi".'
      - en: "Used to give {other} orders, and sometimes forgets that this has stopped."
        it: "Un tempo dava ordini a {other}, e ogni tanto dimentica che quel tempo è finito."
      - en: "Writes home every month on behalf of {other}, and improves the news."
        it: "Ogni mese scrive a casa per conto di {other}, abbellendo le notizie."
      - en: "Buried something with {other}, and knows only half of the coordinates."
        it: "Ha sepolto qualcosa insieme a {other}, e conosce solo metà delle coordinate."
      - en: "Believes that {other} is lucky, and stands close during landings."
        it: "Crede che {other} porti fortuna, e negli atterraggi non si allontana di un passo."
      - en: "Once closed a hatch with {other} on the wrong side of it."
        it: "Una volta ha chiuso un portello mentre {other} era dalla parte sbagliata."
      - en: "Has the same tattoo as {other}, and no memory of that night either."
        it: "Ha lo stesso tatuaggio di {other}, e lo stesso vuoto di memoria su quella notte."
      - en: "Sold the family home to pay a ransom for {other}, and claims it was a lottery win."
        it: "Ha venduto la casa di famiglia per riscattare {other}, e racconta di aver vinto alla lotteria."
      - en: "Discovered at a funeral that {other} had the same father."
        it: "Ha scoperto a un funerale di avere lo stesso padre di {other}."
      - en: "Is raising a tomato plant with {other}, and disagrees about its education."
        it: "Cresce una pianta di pomodoro con {other}, tra continue liti sulla sua educazione."
      - en: "Travels on papers that {other} forged, spelling mistake and all."
        it: "Viaggia con documenti falsificati da {other}, errore di ortografia compreso."
      - en: "Saw the same thing outside the porthole as {other}, and agreed to leave it out of the log."
        it: "Ha visto dall'oblò la stessa cosa che ha visto {other}, e di comune accordo non l'ha messa a verbale."
      - en: "Came second to {other} in every exam at flight school."
        it: "Alla scuola di volo ha preso un punto meno di {other} in ogni singolo esame."
      - en: "Hands every payday's money to {other}, with orders never to give it back in port."
        it: "Affida ogni paga a {other}, con l'ordine di non restituirla mai in porto."
      - en: "Speaks a dying dialect that only {other} understands."
        it: "Parla un dialetto moribondo che ormai capisce solo {other}."
      - en: "Broke the one thing {other} brought from home, and is hunting for an identical one."
        it: "Ha rotto l'unico ricordo di casa di {other}, e ne cerca in ogni porto uno identico."
      - en: "Had {other} for company on the worst night of a lifetime, and has made coffee for two ever since."
        it: "Nella notte peggiore della sua vita ha avuto accanto {other}, e da allora prepara il caffè per due."
  - key: misfortune-hooks
    name: { en: Misfortune Hooks, it: Strascichi della sfortuna }
    icon: fishing-hook
    description:
      en: "How the past may catch up with a spacer. There are two rows for each misfortune, in the order of that table."
      it: "Come il passato può tornare a cercare uno spaziale. Ci sono due righe per ogni sfortuna, nell'ordine di quella tabella."
    rows:
      - fits: abandoned
        en: "Was left on a dock by a captain who is now hiring, and who never remembers a face."
        it: "Ha visto dal molo il proprio capitano ripartire, e ora quell'uomo, che non ricorda mai una faccia, cerca personale."
      - fits: abandoned
        en: "Has started getting messages from a long-vanished mother, who needs a lift off a world in a hurry."
        it: "Ha cominciato a ricevere messaggi dalla madre sparita da anni, che deve lasciare un pianeta in tutta fretta."
      - fits: addicted
        en: "Needs blue drops to sleep, and the only chemist who makes them has just been arrested."
        it: "Non dorme senza certe gocce blu, e l'unico chimico che le prepara è appena finito dentro."
      - fits: addicted
        en: "Has been clean for a year, but the old dealer leaves a free sample at every port, with a favour to ask."
        it: "Ha smesso da un anno, ma il vecchio fornitore fa trovare in ogni porto un campione omaggio e un favore da chiedere."
      - fits: blackmailed
        en: "Pays every month to keep a recording quiet, and the price has just changed to a copy of the ship's keys."
        it: "Paga ogni mese perché una registrazione resti segreta, e ora il prezzo è una copia delle chiavi della nave."
      - fits: blackmailed
        en: "Has learned that the blackmailer is dead, and that the files go to auction with the furniture."
        it: "Ha saputo che il ricattatore è morto, e che i suoi fascicoli andranno all'asta insieme ai mobili."
      - fits: condemned
        en: "Is out on a stay of execution, which one elderly judge must sign again each year."
        it: "Vive grazie a una sospensione della pena capitale, che un giudice molto anziano deve rifirmare ogni anno."
      - fits: condemned
        en: "Still wears a penal colony's ankle tag, which has lately begun counting down."
        it: "Porta ancora la cavigliera di una colonia penale, che da poco ha iniziato un conto alla rovescia."
      - fits: unlucky
        en: "Has survived three shipwrecks, and is now followed by a gambler who bets on a fourth and hates to wait."
        it: "Ha già fatto tre naufragi, e ha alle costole un giocatore che ha puntato sul quarto e odia aspettare."
      - fits: unlucky
        en: "Shares a name and a birthday with an arms dealer, and keeps getting the deliveries."
        it: "Ha lo stesso nome e la stessa data di nascita di un pezzo grosso del traffico d'armi, e ne riceve le consegne."
      - fits: defrauded
        en: "Spent everything on the deed to a worthless moon, which someone is suddenly ready to kill for."
        it: "Ha speso tutto per una luna senza valore, e all'improvviso qualcuno è pronto a uccidere per quell'atto di proprietà."
      - fits: defrauded
        en: "Has spotted the swindler on a charity poster, with a new name and a list of tour dates."
        it: "Ha riconosciuto il truffatore sul manifesto di un ente benefico, con un nome nuovo e le date dei prossimi incontri."
      - fits: demoted
        en: "Lost rank for refusing an order, and the junior who carried it out now commands the customs patrol."
        it: "Ha perso i gradi per aver rifiutato un ordine, e il sottoposto che lo eseguì ora comanda la pattuglia doganale."
      - fits: demoted
        en: "Can have the old rank back, in return for a monthly report on the crew."
        it: "Può riavere il grado di un tempo, in cambio di un rapporto mensile sull'equipaggio."
      - fits: discredited
        en: "Was laughed out of a career for predicting a station's collapse, and the date is getting close."
        it: "Ha perso la carriera tra le risate per aver previsto il cedimento di una stazione, e la data si avvicina."
      - fits: discredited
        en: "Reported a city where the charts show none, and one rich believer now wants a guide."
        it: "Ha segnalato una città dove le carte non ne indicano, e l'unico riccone che ci crede ora vuole una guida."
      - fits: disowned
        en: "Was cut out of the will, but the family vault still opens to the same thumb, and the cousins know it."
        it: "Non figura più nel testamento, ma il caveau di famiglia si apre ancora col suo pollice, e i cugini lo sanno."
      - fits: disowned
        en: "May not speak to any relative, and a young niece has just run away to join the ship."
        it: "Ha il divieto di parlare con i parenti, e una nipotina è appena scappata di casa per raggiungere la nave."
      - fits: exiled
        en: "May never touch home soil again, and a father there is dying slowly enough to be visited."
        it: "Non può più toccare il suolo natio, dove il padre sta morendo, e ci sarebbe giusto il tempo per una visita."
      - fits: exiled
        en: "Has become the face on the rebels' banners back home, and both sides are sending someone."
        it: "In patria il suo volto è finito sugli striscioni dei ribelli, ed entrambe le parti stanno mandando qualcuno."
      - fits: framed
        en: "Has one witness to the alibi, a serving robot that is due to be wiped and resold."
        it: "Ha un solo testimone per il proprio alibi, un robot cameriere che sta per essere formattato e rivenduto."
      - fits: framed
        en: "Took the blame for a murder, and has just seen the victim boarding a liner."
        it: "Ha pagato per un omicidio mai commesso, e ha appena visto la vittima imbarcarsi su una nave di linea."
      - fits: haunted
        en: "Hears a dead shipmate on the suit radio, reading out one more digit of a position each jump."
        it: "Sente nella radio della tuta un compagno morto, che a ogni salto detta un'altra cifra di certe coordinate."
      - fits: haunted
        en: "Once ignored a distress call, and finds the same child's drawing taped to the hatch in every port."
        it: "Una volta ha ignorato un SOS, e in ogni porto trova attaccato al portello lo stesso disegno infantile."
      - fits: kidnapped
        en: "Was stolen as a child and raised fondly by pirates, who now need somewhere to hide."
        it: "Ha passato un'infanzia felice con i pirati autori del rapimento, che ora cercano un nascondiglio."
      - fits: kidnapped
        en: "Came back from captivity with a neat scar, and something under it that a buyer is coming to collect."
        it: "Dalla prigionia ha riportato una cicatrice ben cucita, e sotto c'è qualcosa che un compratore sta venendo a prendere."
      - fits: mutilated
        en: "Lost two fingers to a crime boss, and their prints keep turning up at burglaries."
        it: "Ha lasciato due dita a un boss, e quelle impronte continuano a comparire sulle scene dei furti."
      - fits: mutilated
        en: "Carries the burns of a faulty reactor, and its maker will do a great deal to keep them out of court."
        it: "Porta le ustioni di un reattore difettoso, e il costruttore farebbe di tutto per non vederle in tribunale."
      - fits: poor
        en: "Pawned ten years of future labour for one winter's food, and the ticket has been sold to a mine."
        it: "Ha impegnato dieci anni di lavoro futuro per mangiare un inverno, e la polizza è stata venduta a una miniera."
      - fits: poor
        en: "Left home on a ticket the whole street paid for, and the street now believes it has a rich friend."
        it: "Ha lasciato casa con un biglietto pagato da tutto il vicolo, che ora crede di avere un santo in paradiso e batte cassa."
      - fits: pursued
        en: "Is always one port ahead of a bounty hunter, who has begun sending word of worse people on the trail."
        it: "Ha sempre un porto di vantaggio su un cacciatore di taglie, che ora manda a dire che sulla pista c'è gente peggiore."
      - fits: pursued
        en: "Is tracked by a slow, tireless drone, which catches up whenever the ship stays ten days anywhere."
        it: "Ha dietro un drone lento e instancabile, che arriva ogni volta che la nave si ferma dieci giorni."
      - fits: rejected
        en: "Was turned down by an old flame, who now writes for help in escaping the better offer."
        it: "Ha ricevuto un no dal grande amore, che adesso chiede aiuto per scappare dal partito migliore."
      - fits: rejected
        en: "Failed the entrance test of a psionic school, which has rechecked the results and is sending a van."
        it: "Non ha passato l'esame di una scuola psionica, che ha ricontrollato i risultati e sta mandando un furgone."
      - fits: replaced
        en: "Came home to find a clone at the dinner table, and the clone now wants to swap back, urgently."
        it: "Al ritorno a casa ha trovato a tavola un clone, che ora vuole rifare il cambio con una certa urgenza."
      - fits: replaced
        en: "Lost a job to a machine, which now calls at night to ask how to stop what it has started."
        it: "Ha dovuto cedere il posto a una macchina, che ora chiama di notte per sapere come fermare quello che ha avviato."
      - fits: robbed
        en: "Is still the registered owner of a stolen ship, which keeps turning up at the scene of worse and worse crimes."
        it: "Ha subito il furto della prima nave, ancora a suo nome, e la rivede nei notiziari sulla scena di reati sempre più gravi."
      - fits: robbed
        en: "Had a year of memories stolen, and a stranger who bought them wants to talk about what is in there."
        it: "Ha subito il furto di un anno di ricordi, e chi li ha comprati vuole parlare di quello che ci ha trovato."
      - fits: suspected
        en: "Walked away alone from a ship of twelve, and an insurance investigator keeps booking the next room."
        it: "È l'unica persona tornata da una nave di dodici, e un perito delle assicurazioni prenota sempre la stanza accanto."
      - fits: suspected
        en: "Is widely thought to know where a stolen payroll is hidden, and the rest of the gang gets out next month."
        it: "Secondo tutti sa dove sono nascoste le paghe di una rapina, e il resto della banda esce il mese prossimo."
  - key: trainings
    name: { en: Trainings, it: Addestramenti }
    icon: teacher
    description:
      en: "Choose or roll a narrow ability that a month of training can earn."
      it: "Scegli o tira una capacità specifica che si può acquisire con un mese di addestramento."
    rows:
      - en: "Zero-g welding"
        it: "Saldatura a gravità zero"
      - en: "Docking without instruments"
        it: "Attracco senza strumenti"
      - en: "Forging cargo manifests"
        it: "Falsificare bolle di carico"
      - en: "Setting broken bones"
        it: "Ridurre fratture"
      - en: "Bypassing airlock controls"
        it: "Forzare camere stagne"
      - en: "Reading lips through visors"
        it: "Lettura labiale tra caschi"
      - en: "Appraising salvage"
        it: "Stimare i recuperi"
      - en: "Cheating at cards"
        it: "Barare a carte"
      - en: "Quoting port regulations"
        it: "Citare i regolamenti portuali"
      - en: "Diagnosing engines by ear"
        it: "Diagnosi motori a orecchio"
      - en: "Defusing mines"
        it: "Disinnescare mine"
      - en: "Calming pack animals"
        it: "Calmare bestie da soma"
      - en: "Alien table manners"
        it: "Galateo alieno"
      - en: "Finding hidden compartments"
        it: "Scovare doppi fondi"
      - en: "Climbing ice"
        it: "Arrampicata su ghiaccio"
      - en: "Shaking off a tail"
        it: "Seminare i pedinatori"
      - en: "Spotting edible plants"
        it: "Riconoscere piante commestibili"
      - en: "Mimicking voices over comms"
        it: "Imitare voci via radio"
      - en: "Resetting robots"
        it: "Riavviare robot"
      - en: "Making air last"
        it: "Far durare l'aria"
