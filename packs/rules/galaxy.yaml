entries:
  - key: galaxy
    name: { en: 4. The galaxy, it: 4. La galassia }
    pages:
      - key: setting
        name: { en: The Five Galaxies, it: Le Cinque Galassie }
        en: |
          Known Space spans five galaxies, and "known" flatters it. Past the lanes and their stations lie billions of systems that nobody has charted. A good chart of one will sell, if you get home: out there, a distress call mostly goes unheard.
          **Odd space** holds it all together, carrying a ship a parsec in an hour. For longer hauls there are wormholes, some found and some built.
          **Humans are a minor people.** Some of their neighbours were old when the stars were young. Others are gone, and their ruins still turn up [artifacts](rules/spacers/artifacts).
          **Empires of many species** take up most of the map, lean on the small nations between them, and quarrel over the edges. Their cities are mixed and worldly, while small nations tend to eye strangers with suspicion. Technology thins out with distance from a capital, and whoever carries it outward gets rich or starts something terrible.
          **Spacers** live in the gaps. They will ship out with anyone, whatever the number of limbs, and pay their way as hired guns, [traders](rules/galaxy/trade), scouts and tomb robbers.
        it: |
          Lo Spazio Conosciuto abbraccia cinque galassie, e «conosciuto» è un complimento. Oltre le rotte e le loro stazioni ci sono miliardi di sistemi che nessuno ha mai messo su carta. Una buona carta si vende bene, se torni a casa: laggiù un segnale di soccorso resta quasi sempre senza risposta.
          Lo **spazio differenziale** tiene insieme il tutto, portando una nave a un parsec di distanza in un'ora. Per le tratte più lunghe ci sono i wormhole, alcuni trovati e altri costruiti.
          **Gli umani sono un popolo minore.** Certi loro vicini erano già vecchi quando le stelle erano giovani. Altri sono spariti, e dalle loro rovine affiorano ancora [artefatti](rules/spacers/artifacts).
          **Imperi di molte specie** occupano quasi tutta la mappa, premono sui piccoli stati che li separano e litigano per i confini. Le loro città sono miste e smaliziate, mentre i piccoli stati guardano storto i forestieri. La tecnologia si dirada via via che ci si allontana da una capitale, e chi la porta lontano si arricchisce o scatena un disastro.
          **Gli spaziali** vivono negli interstizi. Si imbarcano con chiunque, a prescindere dal numero di arti, e campano da mercenari, [mercanti](rules/galaxy/trade), esploratori e tombaroli.

      - key: subsectors
        name: { en: Subsectors, it: Sottosettori }
        en: |
          | Region | Is |
          | Subsector | A cube 10 parsecs across: the map that you play on |
          | Sector | 1,000 subsectors |
          | Cluster | Two or more sectors, usually under one flag |
          | Quadrant | A quarter of a galaxy |
          A subsector is drawn flat, as stars joined by routes. It has [[/r 2d20]] stars, and each gets a d6. A route's length in light years is **the sum of the dice at its two ends**. Then [name](tables/celestial-names) each star and roll its [system](rules/galaxy/systems). The **Star map** does all of this in a click.
          The crew's chart shows known hazards and where to refuel. It leaves out what is unexplored, secret or illegal.
          House rule: routes join neighbours, never cross, and reach every star.
          ## Wormholes
          A wormhole joins exactly two places, with no time between them, and usually has a toll. A built one runs both ways unless someone has shut it. A natural one may not let you back.
          House rule: a wormhole burns no fuel.
        it: |
          | Regione | È |
          | Sottosettore | Un cubo largo 10 parsec: la mappa su cui si gioca |
          | Settore | 1.000 sottosettori |
          | Cluster | Due o più settori, di solito sotto una sola bandiera |
          | Quadrante | La quarta parte di una galassia |
          Un sottosettore si disegna in piano, come stelle unite da rotte. Ha [[/r 2d20]] stelle, ognuna con il suo d6. La lunghezza di una rotta in anni luce è **la somma dei dadi ai suoi due capi**. Poi dai un [nome](tables/celestial-names) a ogni stella e tira il suo [sistema](rules/galaxy/systems). La **Mappa stellare** fa tutto con un clic.
          La carta dell'equipaggio mostra i pericoli noti e dove rifornirsi. Tace su ciò che è inesplorato, segreto o illegale.
          Regola della casa: le rotte uniscono stelle vicine, non si incrociano mai e le raggiungono tutte.
          ## Wormhole
          Un wormhole unisce due soli luoghi, senza che passi tempo, e di solito ha un pedaggio. Uno costruito va nei due sensi, se nessuno l'ha chiuso. Uno naturale potrebbe non farti tornare.
          Regola della casa: un wormhole non consuma carburante.

      - key: systems
        name: { en: Star systems, it: Sistemi stellari }
        en: |
          | For | Roll |
          | Suns | Their [number](tables/number-of-stars), then the [class](tables/star-spectral-type) and [size](tables/star-dimension) of each |
          | Habitats | [[/r 1d6]], each with a [type](tables/space-habitat-type). A ringworld or Dyson sphere leaves no planets |
          | Planets | [[/r 1d6+4]], each with a [type](tables/planet-type). 1d3 lie in the habitable zone, and have [features](tables/terrestrial-planet-features) |
          | Moons | 1d20 for a giant, 1d3 for a terrestrial planet, and one for a dwarf on a 6 on 1d6. Each has a [size](tables/moon-size) and a [type](tables/moon-type), and 10 million people at most |
          | Society | Whether a world is [inhabited](tables/inhabited), then its [population](tables/population), [government](tables/government), [technology](tables/technological-level), [economy](tables/economy) and [GDP](tables/gdp-level) |
          | Stations | [[/r 1d20]] a planet, each with a [type](tables/station-type) and a [purpose](tables/station-purpose) |
          | Colonies | The [kind](tables/colonies) of shelter that people have built on a giant, a dwarf, an asteroid or another hostile place |
          Economy and GDP set a world's [market](rules/galaxy/trade).
          House rule: 1d3 is a fair die. Habitats are rolled as inhabited worlds, and each world has its own economy.
        it: |
          | Per | Tira |
          | Soli | Il loro [numero](tables/number-of-stars), poi [classe](tables/star-spectral-type) e [dimensione](tables/star-dimension) di ciascuno |
          | Habitat | [[/r 1d6]], ognuno con un [tipo](tables/space-habitat-type). Un mondo anello o una sfera di Dyson non lascia pianeti |
          | Pianeti | [[/r 1d6+4]], ognuno con un [tipo](tables/planet-type). 1d3 stanno nella zona abitabile, e hanno [caratteristiche](tables/terrestrial-planet-features) |
          | Lune | 1d20 per un gigante, 1d3 per un pianeta terrestre, e una per un nano con un 6 su 1d6. Ognuna ha [dimensione](tables/moon-size) e [tipo](tables/moon-type), e al più 10 milioni di abitanti |
          | Società | Se un mondo è [abitato](tables/inhabited), poi [popolazione](tables/population), [governo](tables/government), [tecnologia](tables/technological-level), [economia](tables/economy) e [PIL](tables/gdp-level) |
          | Stazioni | [[/r 1d20]] a pianeta, ognuna con un [tipo](tables/station-type) e una [funzione](tables/station-purpose) |
          | Colonie | Il [genere](tables/colonies) di rifugio costruito su un gigante, un nano, un asteroide o un altro luogo ostile |
          Economia e PIL decidono il [mercato](rules/galaxy/trade) di un mondo.
          Regola della casa: 1d3 è un dado equo. Gli habitat si tirano come mondi abitati, e ogni mondo ha la sua economia.

      - key: travel
        name: { en: Travel, it: Viaggi }
        en: |
          A jump needs a working [odd drive](modules/odd-drive), a [course](rules/ships/crew-actions) and fuel. Each parsec, or 3.26 light years, takes **an hour** and burns **1, 5 or 10 barrels** for a small, medium or large ship. Check that there is fuel for sale at the far end.
          House rule: fuel is rounded up once for each route. A course has to be plotted only to jump out of a fight, and a wormhole needs no odd drive.
          ## Events
          The referee rolls 2d6 on leaving odd space, for each day in the wilds, and for each room of a wreck.
          | 2d6 | [In space](tables/space-events) | [On a planet](tables/exploration-events) | [In a wreck](tables/salvage-events) |
          | 2-3 | A module fails | The transport breaks down | The crew must rest |
          | 4-6 | An anomaly | The weather turns | The place changes |
          | 7 | An encounter | An encounter | An encounter |
          | 8-10 | A call for help | A sign of the next encounter | A sign of the next encounter |
          | 11-12 | A lucky break | A lucky break | A lucky break |
          An encounter rolls a [reaction](tables/reactions). The rest are prompts, to be bent to the story: a flare that blinds the sensors, a detour of 1d6 hours, a friendly beacon. Give each wreck one cause of death, and draw its encounters from that.
        it: |
          Per un salto servono un [motore differenziale](modules/odd-drive) funzionante, una [rotta](rules/ships/crew-actions) e carburante. Ogni parsec, cioè 3,26 anni luce, richiede **un'ora** e brucia **1, 5 o 10 barili** per una nave piccola, media o grande. Controlla che all'arrivo qualcuno venda carburante.
          Regola della casa: il carburante si arrotonda per eccesso una volta per ogni rotta. Tracciare la rotta serve solo per saltare via da uno scontro, e un wormhole si attraversa anche senza motore differenziale.
          ## Eventi
          L'arbitro tira 2d6 all'uscita dallo spazio differenziale, per ogni giorno in terre selvagge e per ogni ambiente di un relitto.
          | 2d6 | [Nello spazio](tables/space-events) | [Su un pianeta](tables/exploration-events) | [In un relitto](tables/salvage-events) |
          | 2-3 | Un modulo si guasta | Il mezzo va in panne | Bisogna riposare |
          | 4-6 | Un'anomalia | Il tempo gira | Il luogo cambia |
          | 7 | Un incontro | Un incontro | Un incontro |
          | 8-10 | Una richiesta d'aiuto | Una traccia del prossimo incontro | Una traccia del prossimo incontro |
          | 11-12 | Un colpo di fortuna | Un colpo di fortuna | Un colpo di fortuna |
          Per un incontro si tira la [reazione](tables/reactions). Gli altri sono spunti da piegare alla storia: un brillamento che acceca i sensori, una deviazione di 1d6 ore, un radiofaro amico. Dai a ogni relitto una causa di morte, e ricava da quella i suoi incontri.

      - key: trade
        name: { en: Trade, it: Commercio }
        en: |
          A world sells what its [economy](tables/economy) makes. Buy there, fill the [hold](rules/ships/vehicles), and sell where the price is better, by more than the [fuel](rules/galaxy/travel) will cost. Political, religious and finance worlds are "central".
          | Goods | Credits | Sold by | Stock |
          | [Food](modules/food) | 50 / t | Agricultural | 1d20 × 50 |
          | [Textiles](modules/textiles) | 70 / t | Agricultural | 1d20 × 50 |
          | [Spirits](modules/spirits) | 300 / t | Agricultural | 1d20 × 20 |
          | [Drugs](modules/drugs) | 50 / kg | Industrial | 1d20 × 20 |
          | [Electronics](modules/electronics) | 800 / kg | Industrial | 1d20 × 50 |
          | [Machinery](modules/machinery) | 600 / t | Industrial | 1d20 × 50 |
          | [Weapons](modules/weapons) | 700 / kg | Industrial | 1d20 × 20 |
          | [Alloys](modules/alloys) | 400 / t | Mining | 1d20 × 40 |
          | [Raws](modules/raws) | 120 / t | Mining | 1d20 × 100 |
          | [Ores](modules/ores) | 250 / t | Mining | 1d20 × 100 |
          | [Luxuries](modules/luxuries) | 900 / t | Central | 1d20 × 10 |
          | [Artifacts](modules/artifacts) | 50,000 each | Central | 1d6 |
          | Fuel | 200 / barrel | All | 1d20 × 10 |
          The world's [GDP](tables/gdp-level) then scales the price:
          | GDP | Poor | Low | Average | Good | High | Rich |
          | You pay | 120% | 110% | 100% | 90% | 80% | 70% |
          | You get | 80% | 90% | 100% | 110% | 120% | 130% |
          House rule: a world never pays more for its own goods than it charges for them. Its stock is rolled again after 30 days.
        it: |
          Un mondo vende ciò che la sua [economia](tables/economy) produce. Compra lì, riempi la [stiva](rules/ships/vehicles) e vendi dove il prezzo è migliore, abbastanza da ripagare il [carburante](rules/galaxy/travel). I mondi politici, religiosi e finanziari sono «centrali».
          | Merce | Crediti | La vende | Scorte |
          | [Cibo](modules/food) | 50 / t | Agricolo | 1d20 × 50 |
          | [Tessili](modules/textiles) | 70 / t | Agricolo | 1d20 × 50 |
          | [Alcol](modules/spirits) | 300 / t | Agricolo | 1d20 × 20 |
          | [Droghe](modules/drugs) | 50 / kg | Industriale | 1d20 × 20 |
          | [Elettronica](modules/electronics) | 800 / kg | Industriale | 1d20 × 50 |
          | [Macchinari](modules/machinery) | 600 / t | Industriale | 1d20 × 50 |
          | [Armi](modules/weapons) | 700 / kg | Industriale | 1d20 × 20 |
          | [Leghe metalliche](modules/alloys) | 400 / t | Minerario | 1d20 × 40 |
          | [Materie prime](modules/raws) | 120 / t | Minerario | 1d20 × 100 |
          | [Minerali](modules/ores) | 250 / t | Minerario | 1d20 × 100 |
          | [Beni di lusso](modules/luxuries) | 900 / t | Centrale | 1d20 × 10 |
          | [Artefatti](modules/artifacts) | 50.000 l'uno | Centrale | 1d6 |
          | Carburante | 200 / barile | Tutti | 1d20 × 10 |
          Il [PIL](tables/gdp-level) del mondo poi corregge il prezzo:
          | PIL | Povero | Basso | Medio | Buono | Alto | Ricco |
          | Paghi | 120% | 110% | 100% | 90% | 80% | 70% |
          | Incassi | 80% | 90% | 100% | 110% | 120% | 130% |
          Regola della casa: un mondo non paga mai le proprie merci più di quanto le fa pagare. Le sue scorte si tirano di nuovo dopo 30 giorni.
