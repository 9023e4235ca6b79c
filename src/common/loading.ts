import { Refusal } from "./refusal.ts";

/** Fetches a script or a template. A second failure may mean that the package was updated under this tab. */
export async function fetchOrAskToReload<T>(fetch: () => Promise<T>): Promise<T> {
  try {
    return await fetch().catch(fetch);
  } catch (error) {
    console.error(error);
    const refusal = new Refusal("NotLoaded");
    // It is shown here, because the caller may be core's render or another user's request.
    refusal.show();
    throw refusal;
  }
}
