/** Builds elements. A string only ever becomes a text node or an attribute's value, and never markup. */
export type Child = Node | string | false | null | undefined;

/** A function is a listener for the event of that name. `false` and `undefined` leave an attribute out. */
type Attributes = Readonly<Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>>;

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

function furnish<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** The page's policy forbids the `style` attribute, so what varies is handed to the style sheet. */
export function styled<E extends HTMLElement | SVGElement>(element: E, variables: Record<string, string | number>): E {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** Leaves the same text alone, so that a screen reader does not repeat it and a selection stays. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function button(label: string, click: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return html('button', { type: 'button', click, ...attributes }, label);
}

export function form(submit: () => unknown, attributes: Attributes, ...children: Child[]): HTMLFormElement {
  const stay = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return html('form', { ...attributes, submit: stay }, ...children);
}

export function select(
  options: readonly (readonly [value: string, label: string])[],
  choose: (value: string) => unknown,
  attributes: Attributes = {},
): HTMLSelectElement {
  const element: HTMLSelectElement = html(
    'select',
    { ...attributes, change: () => choose(element.value) },
    ...options.map(([value, label]) => html('option', { value }, label)),
  );
  return element;
}

export function field(label: string, ...controls: Child[]): HTMLLabelElement {
  return html('label', { class: 'field' }, html('span', {}, label), ...controls);
}

export function panel(id: string, title: string, tools: Child[], ...children: Child[]): HTMLElement {
  const heading = html('div', { class: 'heading' }, html('h2', { id: `${id}-title` }, title), ...tools);
  return html('section', { id, class: 'panel', 'aria-labelledby': `${id}-title` }, heading, ...children);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  html('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}
