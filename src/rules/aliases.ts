/** Names that `plerion/rules` has published and must keep. Our own code uses the name on the left. */
export { inventoryItem as kit, type InventoryItem as Kit } from "./inventory/item.ts";
export { operatorAt as handAt, type Operator as Hand } from "./ships/seats.ts";
