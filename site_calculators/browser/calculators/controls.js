/** Reading and writing the native controls that `render_field` makes. */

import { all, create, hit, one } from "../dom.js";
import { plainNumbers } from "../typed-numbers.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * @param {ParentNode} form
 * @returns {Control[]}
 */
function controlsOf(form) {
  return all(form, "input[name], select[name], textarea[name]");
}

/**
 * The lists that fill a number. `data-picked` is the key of a house row that was chosen, and not merely matched.
 * @param {ParentNode} form
 * @returns {HTMLSelectElement[]}
 */
function pickersOf(form) {
  return all(form, "select[data-fills]");
}

/**
 * Every input as it stands, by name. A number that was picked from a house row is given as that row's key.
 * @param {ParentNode} form
 */
export function readInputs(form) {
  /** @type {Record<string, string>} */
  const inputs = {};
  for (const control of controlsOf(form)) {
    const checked = control instanceof HTMLInputElement && control.checked;
    if (control.type === "checkbox") inputs[control.name] = String(checked);
    else if (control.type !== "radio" || checked) inputs[control.name] = control.value;
  }
  for (const { dataset, value } of pickersOf(form)) {
    const { fills = "", picked } = dataset;
    if (picked && inputs[fills] === value) inputs[fills] = picked;
  }
  return inputs;
}

/**
 * The inputs that the page was built with.
 * @param {ParentNode} form
 */
export function defaultInputs(form) {
  /** @type {Record<string, string>} */
  const inputs = {};
  for (const control of controlsOf(form)) {
    if (control instanceof HTMLSelectElement) {
      inputs[control.name] = [...control.options].find((option) => option.defaultSelected)?.value ?? "";
    } else if (control.type === "checkbox") inputs[control.name] = String(control.defaultChecked);
    else if (control.type !== "radio" || control.defaultChecked) inputs[control.name] = control.defaultValue;
  }
  return inputs;
}

/**
 * Show a value. One that a list lacks is added to it, so that what a link gave stays in view.
 * @param {ParentNode} form
 * @param {string} name
 * @param {string} value
 */
export function writeInput(form, name, value) {
  for (const picker of pickersOf(form).filter(({ dataset }) => dataset.fills === name)) {
    const option = [...picker.options].find(({ dataset }) => dataset.row === value);
    picker.dataset.picked = option ? value : "";
    picker.selectedIndex = option?.index ?? 0;
    if (option) value = option.value;
  }
  for (const control of controlsOf(form).filter((each) => each.name === name)) {
    if (control instanceof HTMLSelectElement) {
      control.querySelector("[data-unlisted]")?.remove();
      if (![...control.options].some((option) => option.value === value)) {
        const option = new Option(value, value);
        option.dataset.unlisted = "";
        control.add(option);
      }
      control.value = value;
    } else if (control.type === "checkbox") control.checked = value === "true";
    else if (control.type === "radio") control.checked = control.value === value;
    else if (control.value !== value) control.value = value;
  }
}

/**
 * Replace the entries of a field's list, and keep what was chosen.
 * @param {ParentNode} form
 * @param {string} name
 * @param {string} html from the Python renderer
 */
export function writeList(form, name, html) {
  /** @type {HTMLSelectElement} */
  const list = one(form, `[data-field="${name}"] select`);
  const chosen = list.value;
  list.innerHTML = html;
  if (list.name) writeInput(form, name, chosen);
  else if (list.dataset.picked) writeInput(form, name, list.dataset.picked);
  else list.value = chosen;
}

/**
 * Put each message beside its field, and clear the others.
 * @param {ParentNode} form
 * @param {Record<string, string>} errors
 */
export function showErrors(form, errors) {
  for (const field of all(form, "[data-field]")) {
    const message = errors[field.dataset.field ?? ""] ?? "";
    Object.assign(one(field, ".pv-error"), { textContent: message, hidden: !message });
    for (const control of controlsOf(field)) {
      if (message) control.setAttribute("aria-invalid", "true");
      else control.removeAttribute("aria-invalid");
    }
  }
}

/**
 * Say beside each label where its value comes from, if it was not typed.
 * @param {ParentNode} form
 * @param {Record<string, string>} origins
 */
export function showOrigins(form, origins) {
  for (const field of all(form, "[data-field]")) {
    const [mark, origin] = [field.querySelector(".pv-origin"), origins[field.dataset.field ?? ""]];
    if (mark?.textContent === origin) continue;
    mark?.remove();
    if (origin) one(field, ".pv-label, .pv-check").append(create("span", { class: "pv-origin" }, origin));
  }
}

/**
 * A list that fills a number shows the first entry worth that number, unless its own entry is.
 * @param {ParentNode} form
 */
export function alignPickers(form) {
  for (const picker of pickersOf(form)) {
    const { value } = /** @type {HTMLInputElement} */ (one(form, `input[name="${picker.dataset.fills}"]`));
    if (picker.value !== value) {
      picker.dataset.picked = "";
      picker.value = value;
    }
    if (picker.selectedIndex < 0) picker.selectedIndex = 0;
  }
}

/** The minus and plus buttons, the lists that fill a number, and a value that an answer offers act as typing does. */
export function startControls() {
  /**
   * @param {Element} helper
   * @param {(typed: string) => string} change
   */
  const type = (helper, change) => {
    /** @type {HTMLInputElement} */
    const input = one(/** @type {Element} */ (helper.parentElement), "input");
    input.value = change(input.value);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  document.addEventListener("click", (event) => {
    const button = hit(event, "[data-step]");
    if (!button) return;
    const [step, limit] = [Number(button.dataset.step), Number(button.dataset.limit)];
    type(button, (typed) => {
      const next = (parseInt(plainNumbers(typed).replaceAll(" ", ""), 10) || 0) + step;
      return String(step > 0 ? Math.min(next, limit) : Math.max(next, limit));
    });
  });
  document.addEventListener("click", (event) => {
    const offer = hit(event, "[data-types]");
    /** @type {HTMLInputElement | null | undefined} */
    const input = offer?.closest("form")?.querySelector(`input[name="${offer.dataset.into}"]`);
    if (input) type(input, () => offer?.dataset.types ?? "");
  });
  document.addEventListener("change", (event) => {
    /** @type {HTMLSelectElement | null} */
    const picker = hit(event, "select[data-fills]");
    if (!picker) return;
    picker.dataset.picked = picker.selectedOptions[0]?.dataset.row ?? "";
    if (picker.value) type(picker, () => picker.value);
  });
}
