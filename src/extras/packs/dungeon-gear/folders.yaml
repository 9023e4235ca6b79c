arms: { en: Weapons and Armor, it: Armi e armature }
supplies: { en: Adventuring Gear, it: Dotazione da avventura }
tools: { en: Tools, it: Attrezzi }
occult: { en: Occult and Holy, it: Occulto e sacro }
fancy: { en: Fancy Things, it: Oggetti di pregio }
holdings: { en: "Mounts, Homes and Inns", it: "Cavalcature, case e locande" }
