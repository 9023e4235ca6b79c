entries:
  - key: manoeuvres
    name: { en: Manoeuvres, it: Manovre }
    pages:
      - key: attacks
        name: { en: In an attack, it: In attacco }
        en: |
          House rule: Plerion has no attack roll, so all of these are conversions that keep the trigger and the price. Armor stays between 0 and 3.
          Declare a manoeuvre on the attack's card, before it is applied.
          - **Charge.** In melee, +1 damage for every 4.5 m run in a clear, straight line this turn, up to +3. Attacks on you get the same bonus until your next turn.
          - **Dive.** The same for every 4.5 m flown down, up to +6.
          - **Falling attack.** From above 3 m, make a DEX save. On a pass, +1 damage for every 3 m, up to +5. On a failure you take 1 damage for every 3 m. A pass still takes half of that above 9 m, and all of it above 15 m. Any damage from the fall leaves you prone.
          - **Charged attack.** Spend a turn naming a target, on your sheet. Next turn's melee attack on it is enhanced and adds half the weapon's largest die. If the target leaves first, strike at once and add a quarter.
          - **Feint.** Oppose your DEX to the target's WIL. This round's attack is enhanced if you win, and impaired if you lose.
          - **Triple flank.** With three attackers around a target, two of them opposite, the attack is enhanced and ignores 1 armor.
          - **Overpenetration.** When a shot kills, its spare damage, less half the victim's maximum HP, hits whoever is behind.
          ## Called shots
          If any damage is dealt, the target makes a STR save or suffers for 1d4 rounds.
          | Part | Damage | Effect |
          | Legs | −1 | Half speed |
          | Weapon arm | −1 | Attacks are impaired |
          | Shield arm | −2 | −1 armor |
          | Vitals | −3 | STR saves are impaired |
          ## Source
          These rules are converted from the Lions Team's house rules for Dungeons & Dragons, written in Russian. The words are ours.
        it: |
          Regola della casa: Plerion non ha un tiro per colpire, quindi queste sono tutte conversioni che mantengono la condizione e il prezzo. L'armatura resta tra 0 e 3.
          Dichiara una manovra sul messaggio dell'attacco, prima che venga applicato.
          - **Carica.** In mischia, +1 al danno ogni 4,5 m corsi in linea retta e libera in questo turno, fino a +3. Gli attacchi contro di te hanno lo stesso bonus fino al tuo prossimo turno.
          - **Picchiata.** Lo stesso ogni 4,5 m di discesa in volo, fino a +6.
          - **Attacco in caduta.** Da oltre 3 m, fai un tiro salvezza su DES. Se riesce, +1 al danno ogni 3 m, fino a +5. Se fallisce subisci 1 danno ogni 3 m. Anche se riesce ne subisci la metà oltre i 9 m, e tutto oltre i 15 m. Qualsiasi danno da caduta ti lascia a terra.
          - **Colpo preparato.** Dedica un turno a scegliere un bersaglio, sulla tua scheda. L'attacco in mischia del turno successivo contro di esso è potenziato e aggiunge metà del dado più grande dell'arma. Se il bersaglio si allontana prima, colpisci subito e aggiungi un quarto.
          - **Finta.** Contrapponi la tua DES alla VOL del bersaglio. L'attacco di questo round è potenziato se vinci, compromesso se perdi.
          - **Accerchiamento.** Con tre attaccanti attorno a un bersaglio, due su lati opposti, l'attacco è potenziato e ignora 1 di armatura.
          - **Trapasso.** Quando un tiro uccide, il danno in eccesso, meno metà dei PF massimi della vittima, colpisce chi sta dietro.
          ## Colpi mirati
          Se il colpo infligge danno, il bersaglio fa un tiro salvezza su FOR o ne risente per 1d4 round.
          | Parte | Danno | Effetto |
          | Gambe | −1 | Velocità dimezzata |
          | Braccio armato | −1 | Attacchi compromessi |
          | Braccio dello scudo | −2 | −1 armatura |
          | Organi vitali | −3 | Tiri salvezza su FOR compromessi |
          ## Fonte
          Queste regole sono convertite dalle regole della casa del Lions Team per Dungeons & Dragons, scritte in russo. Le parole sono nostre.
      - key: around
        name: { en: Around the fight, it: Attorno allo scontro }
        en: |
          House rule: these too are conversions.
          - **Shield wall.** Two or more shields side by side give the allies behind them +1 armor each against ranged attacks.
          - **Critical initiative.** For the first round, a natural 1 on the save for combat order gives +1 armor and 1d4 × 1.5 m more movement. A 20 gives −1 armor and impaired DEX saves.
          - **Inspiration.** A character earns it with a natural 1 on a save, and holds one at most. Give it to an ally who has none, or spend it to pass a critical save. It is lost overnight.
          - **Psi-link.** A psion shares speech and sight with a willing creature within 9 m, for an hour or until they are 30 m apart. Another link needs a short rest first.
        it: |
          Regola della casa: anche queste sono conversioni.
          - **Muro di scudi.** Due o più scudi affiancati danno agli alleati dietro di loro +1 di armatura ciascuno contro gli attacchi a distanza.
          - **Iniziativa critica.** Per il primo round, un 1 naturale nel tiro salvezza per l'ordine di combattimento dà +1 di armatura e 1d4 × 1,5 m di movimento in più. Un 20 dà −1 di armatura e tiri salvezza su DES compromessi.
          - **Ispirazione.** Un personaggio la ottiene con un 1 naturale in un tiro salvezza, e ne ha al massimo una. Cedila a un alleato che non ne ha, o spendila per superare un tiro salvezza critico. Si perde durante la notte.
          - **Legame psionico.** Uno psionico condivide parole e vista con una creatura consenziente entro 9 m, per un'ora o finché non distano 30 m. Per un altro legame serve prima un riposo breve.
      - key: feats
        name: { en: Feats, it: Doti }
        en: |
          The referee says who has a feat. Drop it on a sheet, where it takes no slot.
          - [Fast Healer](feats/fast-healer): +1 maximum STR. Twice between nights' rests, a short rest or a healing kit also restores 1 STR.
          - [Unbreakable Mind](feats/unbreakable-mind): +1 maximum WIL. Saves against fear and mind control are enhanced, and psionic damage is 1d6 less, but at least 1.
          House rule: both are conversions.
        it: |
          È l'arbitro a dire chi ha una dote. Trascinala su una scheda, dove non occupa spazi.
          - [Guarigione rapida](feats/fast-healer): +1 alla FOR massima. Due volte tra una notte di riposo e l'altra, un riposo breve o un kit di cura restituisce anche 1 FOR.
          - [Mente indomita](feats/unbreakable-mind): +1 alla VOL massima. I tiri salvezza contro paura e controllo mentale sono potenziati, e il danno psionico è ridotto di 1d6, ma è almeno 1.
          Regola della casa: entrambe sono conversioni.
