type: implant
entries:
  - key: ear-implant
    name: { en: Ear Implant, it: Impianto auricolare }
    icon: human-ear
    system: { cost: 2000 }
    description:
      en: Your hearing is keener, and reaches into infrasound and ultrasound.
      it: Il tuo udito è più fine, e arriva a infrasuoni e ultrasuoni.

  - key: eye-implant
    name: { en: Eye Implant, it: Impianto oculare }
    icon: cyber-eye
    system: { cost: 2000 }
    description:
      en: Your sight is keener, works at night, and reaches into infrared and ultraviolet.
      it: La tua vista è più acuta, funziona di notte e arriva a infrarosso e ultravioletto.

  - key: integrated-comms
    name: { en: Integrated Comms, it: Comunicazioni integrate }
    icon: aerial-signal
    system: { cost: 1000 }
    description:
      en: A long-range communicator inside your ear, which cannot be dropped or confiscated.
      it: Un comunicatore a lungo raggio dentro l'orecchio, che non si può perdere né sequestrare.
