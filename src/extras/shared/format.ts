import { integerField } from "../../common/fields.ts";

/** The shape of the add-on's own document types. It is counted apart from the system's, whose runner applies `dungeons/migration.ts`. */
export const FORMAT_VERSION = 2;

export const stamp = () => integerField(FORMAT_VERSION, 1);
