/** The steps around a write that packages override. `_pre` steps run on the writer only, `_on` steps everywhere. */
import { DataModel, TypeDataModel } from "../../common/data-model.ts";
import type { Data } from "../../common/utils.ts";

function modelIn({ system }: LifeCycle): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

export class LifeCycle extends DataModel {
  declare system: object | undefined;

  static async _preCreateOperation(_documents: object[], _operation: Data, _user: object): Promise<boolean | void> {}

  static async _preUpdateOperation(_documents: object[], _operation: Data, _user: object): Promise<boolean | void> {}

  static async _preDeleteOperation(_documents: object[], _operation: Data, _user: object): Promise<boolean | void> {}

  static async _onCreateOperation(_documents: object[], _operation: Data, _user: object): Promise<void> {}

  static async _onUpdateOperation(_documents: object[], _operation: Data, _user: object): Promise<void> {}

  static async _onDeleteOperation(_documents: object[], _operation: Data, _user: object): Promise<void> {}

  async _preCreate(data: Data, options: Data, user: object): Promise<boolean | void> {
    return modelIn(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: object): Promise<boolean | void> {
    return modelIn(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: object): Promise<boolean | void> {
    return modelIn(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    modelIn(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    modelIn(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    modelIn(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(..._details: unknown[]): void {}

  _onUpdateDescendantDocuments(..._details: unknown[]): void {}

  _onDeleteDescendantDocuments(..._details: unknown[]): void {}
}
