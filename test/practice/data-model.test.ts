import { describe, expect, test } from "vitest";
import { createDataApi } from "../../tools/practice/common/data.ts";

function setUp(generation: 13 | 14) {
  const foundry = createDataApi(generation);
  const { ArrayField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
  class Model extends foundry.abstract.DataModel {
    static override defineSchema() {
      return {
        hp: new SchemaField({
          value: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 10, initial: 5 }),
          max: new NumberField({ required: true }),
        }),
        size: new NumberField({ positive: true }),
        name: new StringField({ required: true }),
        mood: new StringField({ choices: ["calm", "cross"] }),
        rows: new ArrayField(new SchemaField({ a: new NumberField(), b: new NumberField() })),
        map: new TypedObjectField(new NumberField()),
        bag: new ObjectField(),
      };
    }
  }
  const model = new Model({ rows: [{ a: 1, b: 2 }, { a: 3 }], map: { x: 1, y: 2 } });
  return { foundry, Model, model };
}

describe.each([13, 14] as const)("on Foundry %i", (generation) => {
  test("omitted fields take Foundry's defaults", () => {
    const { Model } = setUp(generation);
    expect(new Model().toObject()).toEqual({ hp: { value: 5, max: null }, name: "", rows: [], map: {}, bag: {} });
  });

  test.each([
    [99, 10],
    [-4, 0],
    ["3", 3],
    [2.6, 3],
  ])("%j is cleaned to %j without a word", (given, value) => {
    const { model } = setUp(generation);
    expect(model.updateSource({ "hp.value": given })).toEqual({ hp: { value } });
    expect(model.toObject().hp).toEqual({ value, max: null });
  });

  test("a value that is cleaned to the stored one is no change", () => {
    const { Model } = setUp(generation);
    const model = new Model({ hp: { value: 10 }, name: "Ada" });
    expect(model.updateSource({ "hp.value": 11, name: " Ada " })).toEqual({});
  });

  test.each([
    ["hp.value", NaN, /hp\.value/],
    ["hp.value", null, /hp\.value/],
    ["size", 0, /size.*positive/],
    ["mood", "giddy", /mood.*choice/],
    ["mood", "", /mood.*blank/],
    ["hp.vlaue", 1, /hp\.vlaue is not in the schema/],
    ["luck", 1, /luck is not in the schema/],
    ["rows", [{ c: 1 }], /rows\.0\.c is not in the schema/],
    ["rows.0.a", 9, /rows.*replaced whole/],
  ])("%s = %o throws, and the rest of the update is not applied", (key, value, message) => {
    const { model } = setUp(generation);
    const before = model.toObject();
    expect(() => model.updateSource({ name: "Changed", [key]: value })).toThrow(message);
    expect(model.toObject()).toEqual(before);
  });

  test("deleting a key that is outside the schema throws", () => {
    const { foundry, model } = setUp(generation);
    const changes =
      generation === 13 ? { "hp.-=vlaue": null } : { "hp.vlaue": new foundry.data.operators.ForcedDeletion() };
    expect(() => model.updateSource(changes)).toThrow(/hp\.vlaue is not in the schema/);
  });

  test("stored data loses keys outside the schema, where new data throws", () => {
    const { Model } = setUp(generation);
    expect(Model.fromSource({ luck: 1 }).toObject()).not.toHaveProperty("luck");
    expect(() => new Model({ luck: 1 })).toThrow("luck is not in the schema");
  });

  test("arrays are replaced whole, and objects merge", () => {
    const { model } = setUp(generation);
    model.updateSource({ rows: [{ a: 9 }], map: { y: 7, z: 8 }, "bag.any.thing": true });
    const { rows, map, bag } = model.toObject();
    expect({ rows, map, bag }).toEqual({ rows: [{ a: 9 }], map: { x: 1, y: 7, z: 8 }, bag: { any: { thing: true } } });
  });

  test("migrateData gets an update as a fragment, and must return it", () => {
    const { Model } = setUp(generation);
    const seen: object[] = [];
    class Migrating extends Model {
      static override migrateData(source: Record<string, unknown>) {
        seen.push(structuredClone(source));
        return source.name === "Forgetful" ? (undefined as never) : source;
      }
    }
    const model = new Migrating({ name: "Ada" });
    model.updateSource({ "hp.value": 1 });
    expect(seen).toEqual([{ name: "Ada" }, { hp: { value: 1 } }]);
    expect(() => model.updateSource({ name: "Forgetful" })).toThrow("return its argument");
  });
});

test("13 deletes with -= and replaces with ==, and has no operators", () => {
  const { foundry, model } = setUp(13);
  model.updateSource({ "map.-=x": null });
  expect(model.toObject().map).toEqual({ y: 2 });
  model.updateSource({ "==map": { z: 3 } });
  expect(model.toObject().map).toEqual({ z: 3 });
  expect(() => foundry.data.operators).toThrow("foundry.data.operators");
});

test("14 deletes and replaces with operators, and throws on -= and ==", () => {
  const { foundry, model } = setUp(14);
  const { ForcedDeletion, ForcedReplacement } = foundry.data.operators;
  expect(() => model.updateSource({ "map.-=x": null })).toThrow("deprecated");
  expect(() => model.updateSource({ "==map": {} })).toThrow("deprecated");
  model.updateSource({ "map.x": new ForcedDeletion() });
  expect(model.toObject().map).toEqual({ y: 2 });
  model.updateSource({ map: ForcedReplacement.create({ z: 3 }) });
  expect(model.toObject().map).toEqual({ z: 3 });
});
