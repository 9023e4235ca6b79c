const { ObjectField, TypedObjectField } = foundry.data.fields;

/** The entries are checked when they are read, which keeps their schemas out of the start. */
export const keyed = () => new TypedObjectField(new ObjectField());
