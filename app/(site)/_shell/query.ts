/** A page's query string, as Next hands it over. */
export type Query = Promise<Record<string, string | string[] | undefined>>;

export async function readQuery(query: Query): Promise<URLSearchParams> {
  const fields = Object.entries(await query);

  return new URLSearchParams(fields.flatMap(([key, values = []]) => [values].flat().map((value) => [key, value])));
}
