// Makes cards with nothing but the editor's controls, and returns the JSON that they wrote.
// It runs inside the page, because a whole box takes thousands of taps.

({ cards, schema }) => {
  const names = Object.assign({}, ...Object.values(JSON.parse(document.getElementById("start").value).cards));
  const part = (path) => document.querySelector(`#fields [data-path="${path}"]`);
  const press = (within, selector) => within.querySelector(`:scope > ${selector}`).click();
  const resolved = (shape) => {
    if (shape.anyOf) return { ...resolved(shape.anyOf[0]), ...shape };
    return shape.$ref ? schema.$defs[shape.$ref.split("/").pop()] : shape;
  };
  const set = (control, property, value) => {
    control[property] = value;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  };
  const choose = (select, label) =>
    set(select, "selectedIndex", [...select.options].findIndex((option) => option.text === label));

  function fill(path, declared, given) {
    const shape = resolved(declared);
    const value = given ?? shape.default;
    if (shape.discriminator) {
      const member = resolved({ $ref: shape.discriminator.mapping[value[shape.discriminator.propertyName]] });
      const select = part(path).querySelector("select");
      if (select.value !== member.title) choose(select, member.title);
      fill(path, member, value);
    } else if (shape.properties) {
      const presence = shape.anyOf && part(path).querySelector(":scope > .tick input");
      if (presence && presence.checked !== Boolean(value)) presence.click();
      for (const [name, field] of value ? Object.entries(shape.properties) : []) {
        if (!("const" in field)) fill(path ? `${path}.${name}` : name, field, value[name]);
      }
    } else if (shape.items) {
      while (part(`${path}.${value.length}`)) {
        press(part(path), "ol > li:last-child > .tools > [aria-label=Remove]");
      }
      value.forEach((item, at) => {
        if (!part(`${path}.${at}`)) press(part(path), ".adding > button");
        fill(`${path}.${at}`, shape.items, item);
      });
    } else if (shape["x-letters"]) {
      const selects = part(path).querySelectorAll("select");
      [...value].forEach((letter, at) => choose(selects[at], shape["x-letters"][letter]));
    } else if (shape["x-widget"]) {
      part(path).querySelector(`[value="${value}"]`).click();
    } else if (shape.enum && !shape["x-labels"]) {
      choose(part(path).querySelector("select"), String(value));
    } else if (shape["x-labels"] || shape["x-refers-to"]) {
      choose(part(path).querySelector("select"), (shape["x-labels"] ?? names)[value] ?? "—");
    } else {
      const property = shape.type === "boolean" ? "checked" : "value";
      set(part(path).querySelector("input, textarea"), property, value ?? "");
    }
  }

  document.body.hidden = true; // Laying the page out after each tap is most of the time.
  return cards.map((card) => {
    fill("", schema, card);
    return JSON.parse(document.querySelector("[name=card]").value);
  });
};
