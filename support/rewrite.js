// Opens each card in the editor, and gives every control on it the value that it has already.
// Returns the card after that, the values that have no control, and the steps that can't be typed.
async ({ schema, cards, names }) => {
  const folder = document.querySelector('script[src*="editor/page"]').src;
  const modules = ["editor", "schema", "grammar", "completions"].map((name) => import(new URL(`${name}.js`, folder)));
  const { Editor, shapeOf, memberOf, isHidden, holdsRows, inWords, complete } = Object.assign({}, ...(await Promise.all(modules)));
  const shape = shapeOf(schema, names);
  const root = document.createElement("div");
  const seen = (window.typedAlready ??= new Set());

  function* within(shape, value, path) {
    yield [shape, value, path.join(".")];
    if (shape.item) for (const [at, entry] of value.entries()) yield* within(shape.item, entry, [...path, at]);
    else if (shape.type === "object") {
      for (const [name, field] of memberOf(shape, value).fields) {
        if (name in value && !isHidden(name, field)) yield* within(field, value[name], [...path, name]);
      }
    }
  }

  function isTypable(union, step) {
    const bare = { ...step };
    for (const [name, field] of memberOf(union, step).fields) {
      if (holdsRows(field) && field.isRequired) bare[name] = [];
      else if (holdsRows(field)) delete bare[name];
    }
    const words = inWords(union, bare).replace(/: …$/, "");
    const hasList = Object.values(bare).some((value) => value.length && Array.isArray(value));
    if (seen.has(words) || hasList || words.includes("“")) return true;
    seen.add(words);
    const opening = ({ step }) => inWords(union, step).replace(/: …(, …)?$/, "");
    return complete(union, `${words.replace(/\(.*\)/, "")} `, { inside: ["roll", "pick"] }).slice(0, 1).map(opening).includes(words) || words;
  }

  return cards.map((card) => {
    const editor = new Editor(root, { shape, kind: "Card", opened: card }, card, () => {});
    const values = [...within(shape, card, [])];
    const lacking = values.filter(([, value, path]) => !(value instanceof Object) && !root.querySelector(`[data-path="${path}"]`));
    editor.draw = () => {}; // It would take long, and the controls would be the same.
    for (const control of [...root.querySelectorAll("select, textarea, input")]) {
      control.dispatchEvent(new Event(control.matches("textarea") ? "input" : "change"));
    }
    const untypable = values.filter(([shape]) => shape.members).map(([union, step]) => isTypable(union, step));
    return { card: editor.card, lacking: lacking.map(([, , path]) => path), untypable: untypable.filter((each) => each !== true) };
  });
};
