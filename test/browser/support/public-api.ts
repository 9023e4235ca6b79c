/** The names that docs/api.md promises. None may go, and adding one needs no change here. */
import type { Seat } from "./seat.ts";

const PEOPLE = `key formatVersion hp.value hp.max credits spentWil psionicsInhibited load.used load.max
  abilities.{str,dex,wil}.value abilities.{str,dex,wil}.max effective.{hp,armor,str,dex,wil} effectiveMax.{hp,armor,str,dex,wil}`;
const VEHICLES = `key formatVersion hp.value hp.max credits armor.value armor.max size price fuel passengers load.used load.max
  abilities.{int,eng,sys}.value abilities.{int,eng,sys}.max effective.{hp,armor,int,eng,sys} effectiveMax.{hp,armor,int,eng,sys}`;
const ITEMS = "key formatVersion slots quantity bundle cost location";

/** Paths under `system`, by document and type. */
const DATA = {
  Actor: {
    character: PEOPLE,
    creature: `${PEOPLE} machine`,
    vehicle: VEHICLES,
    starship: `${VEHICLES} location.{subsector,star}`,
  },
  Item: {
    ...Object.fromEntries("implant module fatigue scar archetype".split(" ").map((type) => [type, ITEMS])),
    weapon: `${ITEMS} form`,
    armor: `${ITEMS} held`,
    gear: `${ITEMS} activation.{minWil,save,rechargeDays}`,
    talent: `${ITEMS} wilCost.{kind,amount,formula,every,unit}`,
    cargo: `${ITEMS} unit paid`,
  },
};

const NAMES = `api.{rollSave,useItem,addToFight,generateCharacter,generateSubsector,drawTable}
  api.{openStarMap,openOracles,openCreator,openShipbuilder,openMarket,openCrewScreen,openImporter,openTool,toolkit}
  api.{registerOperation,submit,refusal,explaining,isLeadTab,passDays,timerTime,openFight,openShop}
  api.{generateSite,createSite,openSites,startCampaign,campaign,askOracle}
  toolkit.{declare,passSave,findHit,dealDamage,undoDamage,saveTerms,rollDice,postReport,postCard,ask}
  toolkit.{knownActors,isKnownTo,isHidden,requireWritable,diceLanded,undoneHits,confirmAble}
  Actor.character.{rollSave,rollAttack,applyDamage,rest} Item.weapon.use
  status.{critical,stabilised,stunned,poisoned,cowed,deprived,paralysed,delirious,routed,stimulated,invisible,dead}`;
const SETTINGS =
  "autoDamage playersCreate hullAfterFight contentLanguage fuelRule serviceDays servicePercent upkeepDay formatVersion";

function expand(list: string): string[] {
  return list.split(/\s+/).flatMap((path) => {
    const [braces, choices] = /\{(.*)\}/.exec(path) ?? [];
    return braces ? choices.split(",").map((choice) => path.replace(braces, choice)) : path;
  });
}

/** Those that a running system lacks. */
export function missingFromApi(seat: Seat): Promise<string[]> {
  const data = Object.entries(DATA).flatMap(([name, types]) =>
    Object.entries(types).flatMap(([type, paths]) => expand(paths).map((path) => `${name}.${type}.system.${path}`)),
  );
  return seat.run(
    async ([paths, settings]) => {
      const blanks = (Class) =>
        Object.fromEntries(Class.TYPES.map((type) => [type, new Class({ name: "Blank", type })]));
      const found = {
        api: game.plerion,
        toolkit: await game.plerion.toolkit(),
        Actor: blanks(Actor.implementation),
        Item: blanks(Item.implementation),
        status: Object.fromEntries(Object.values(CONFIG.statusEffects).map((status) => [status.id, status])),
      };
      return [
        ...paths.filter((path) => path.split(".").reduce((holder, key) => holder?.[key], found) === undefined),
        ...settings.filter((key) => game.settings.get("plerion", key) === undefined),
      ];
    },
    [[...expand(NAMES), ...data], expand(SETTINGS)],
  );
}
