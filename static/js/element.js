// Makes an element. Children that are strings stay text, and false or missing ones are left out.

export function element(tag, properties = {}, ...children) {
  const { data, ...rest } = properties;
  const made = document.createElement(tag);
  made.append(...children.flat().filter(Boolean));
  Object.assign(made.dataset, data);
  return Object.assign(made, rest);
}
