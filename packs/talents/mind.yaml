type: talent
entries:
  - key: dreamwalking
    name: { en: Dreamwalking, it: Camminasogni }
    icon: night-sleep
    system: { wilCost: { kind: dice, formula: 1d6, unit: night }, damageType: mental }
    description:
      en: While you sleep, you enter someone else's dreams.
      it: Mentre dormi, entri nei sogni di qualcun altro.

  - key: telepathy
    name: { en: Telepathy, it: Telepatia }
    icon: telepathy
    system: { wilCost: { kind: dice, formula: 2d6, unit: use }, damageType: mental }
    description:
      en: Send thoughts to another mind, or receive them.
      it: Invii pensieri a un'altra mente, o ne ricevi.

  - key: thought-control
    name: { en: Thought Control, it: Controllo del pensiero }
    icon: puppet
    system: { wilCost: { kind: per-unit, amount: 1, every: 1, unit: minute }, damageType: mental }
    description:
      en: One person at a time obeys your every order, for as long as you keep up the mental contact.
      it: Una persona alla volta obbedisce a ogni tuo ordine, finché mantieni il contatto mentale.

  - key: xenoglossy
    name: { en: Xenoglossy, it: Xenoglossia }
    icon: lips
    system: { wilCost: { kind: per-unit, amount: 1, every: 10, unit: minute } }
    description:
      en: Understand, speak and write a language that you never learned.
      it: Capisci, parli e scrivi una lingua che non hai mai imparato.
