import { integerField } from "../common/fields.ts";
import { FORMAT_VERSION } from "./format.ts";

/** The initial value is what stamps a new document, even one created inline with its actor. */
export const formatVersion = () => integerField(FORMAT_VERSION, 1);
