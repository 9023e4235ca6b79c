type: plerion-extras.spirit
entries:
  - key: ashmother
    name: { en: Ashmother, it: Madrecenere }
    icon: fire-silhouette
    system: { first: fire, second: decay }
    description:
      en: A stooped woman of embers, who leaves grey footprints and expects to be thanked.
      it: Una vecchia curva fatta di braci, che lascia orme grigie e pretende un grazie.

  - key: nix-underdoor
    name: { en: Nix Underdoor, it: Nix Sottoporta }
    icon: shadow-follower
    system: { first: shadow, second: secrets }
    description:
      en: A flat black cat that slides in with the draught. It answers only in whispers.
      it: Un gatto nero e piatto che entra con gli spifferi. Risponde solo a sussurri.

  - key: old-cairn
    name: { en: Old Cairn, it: Vecchio Tumulo }
    icon: rock-golem
    system: { first: stone, second: thorns }
    description:
      en: A heap of boulders tied with brambles. It does what you said, slowly, and nothing more.
      it: Un mucchio di massi legati dai rovi. Fa ciò che hai detto, piano, e nulla di più.

  - key: skirl
    name: { en: Skirl, it: Strido }
    icon: lightning-storm
    system: { first: lightning, second: wind }
    description:
      en: A heron of white sparks that cannot keep still or quiet.
      it: Un airone di scintille bianche che non sa stare fermo né zitto.

  - key: the-late-guest
    name: { en: The Late Guest, it: L'Ospite Tardivo }
    icon: hooded-figure
    system: { first: fear, second: dreams }
    description:
      en: A tall figure, always just behind someone. It enjoys its work too much.
      it: Una figura alta, sempre appena dietro qualcuno. Il suo lavoro le piace troppo.

  - key: rimewife
    name: { en: Rimewife, it: Comare Brina }
    icon: frozen-orb
    system: { first: frost, second: water }
    description:
      en: A face in the nearest puddle, which freezes as she speaks.
      it: Un volto nella pozza più vicina, che gela mentre lei parla.

  - key: candle-jack
    name: { en: Candle Jack, it: Gianni Moccolo }
    icon: candle-skull
    system: { first: fire, second: fear }
    description:
      en: A grinning stub of wax, who thinks that every order is a dare.
      it: Un ghignante mozzicone di cera, che prende ogni ordine per una sfida.

  - key: mumble
    name: { en: Mumble, it: Borbotto }
    icon: toad-teeth
    system: { first: water, second: secrets }
    description:
      en: A well-toad the size of a calf. It knows all that was ever dropped or drowned.
      it: Un rospo di pozzo grosso come un vitello. Conosce tutto ciò che è caduto o annegato.

  - key: moth-king
    name: { en: The Moth King, it: Il Re Falena }
    icon: butterfly
    system: { first: dreams, second: shadow }
    description:
      en: A crown carried by a thousand moths. Address it properly.
      it: Una corona portata da mille falene. Rivolgiti a lei come si deve.

  - key: gallowgreen
    name: { en: Gallowgreen, it: Verdeforca }
    icon: evil-tree
    system: { first: thorns, second: decay }
    description:
      en: A walking hedge, hung with the boots of earlier masters.
      it: Una siepe che cammina, con appesi gli stivali dei padroni di prima.

  - key: anvil-tongue
    name: { en: Anvil-Tongue, it: Lingua d'Incudine }
    icon: anvil-impact
    system: { first: stone, second: lightning }
    description:
      en: An iron-headed ram, whose every word is a hammer blow.
      it: Un ariete dalla testa di ferro, che a ogni parola dà un colpo di maglio.

  - key: little-winter
    name: { en: Little Winter, it: Piccolo Inverno }
    icon: fox-head
    system: { first: wind, second: frost }
    description:
      en: A fox of blown snow, playful until it is bored.
      it: Una volpe di nevischio, giocosa finché non si annoia.
