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

/** The same function, which keeps each result for as long as its file, block or module lives. */
export function onceFor<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}
