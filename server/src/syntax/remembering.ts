/** The same function, which keeps its results until their texts add up to `mostCharacters`. */
export function remembering<Result>(
  mostCharacters: number,
  compute: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  let characters = 0;
  return (text) => {
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (characters > mostCharacters) {
      results.clear();
      characters = 0;
    }
    const result = compute(text);
    results.set(text, result);
    characters += text.length;
    return result;
  };
}
