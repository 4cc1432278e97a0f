// Controls for the legal moves that a picture does not carry.
import { type Child, h } from "../dom";
import { menu } from "../form";

const mostButtons = 40;
const mostNumberButtons = 12;

function numberPicker(moves: string[], play: (move: string) => void): Child {
  const sorted = [...moves].sort((a, b) => Number(a) - Number(b));
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]];
  // It starts empty, since a number that stood there would sway the choice.
  const typed = h("input.number", { type: "number", step: "any", inputmode: Number(lowest) < 0 ? undefined : "decimal", required: true, placeholder: "?", "aria-label": `Your number, from ${lowest} to ${highest}` });
  const slider = h("input.untouched", { type: "range", min: 0, max: sorted.length - 1, value: 0, tabindex: -1, "aria-hidden": "true" });
  const meant = () => sorted.findIndex((move) => typed.value !== "" && Number(move) === Number(typed.value));
  const check = () => {
    typed.setCustomValidity(meant() < 0 ? `Choose one of ${lowest}, ${sorted[1]}, … ${highest}.` : "");
    slider.classList.toggle("untouched", meant() < 0);
    if (meant() >= 0) slider.value = String(meant());
  };
  typed.oninput = check;
  slider.oninput = slider.onclick = () => {
    typed.value = sorted[Number(slider.value)];
    check();
  };
  const onsubmit = (event: Event) => {
    event.preventDefault();
    play(sorted[meant()]);
  };
  return h("form.picker", { onsubmit },
    h("div.scale", h("small", lowest), slider, h("small", highest)), typed, h("button.primary", "Choose"));
}

function listPicker(moves: string[], play: (move: string) => void): Child {
  const list = menu(moves.map((move) => [move, move]));
  list.setAttribute("aria-label", "Your move");
  return h("div.picker", list, h("button.primary", { onclick: () => play(list.value) }, "Choose"));
}

export function moveControls(moves: string[], play: (move: string) => void): Child {
  if (moves.length > mostNumberButtons && moves.every((move) => Number.isFinite(Number(move)))) return numberPicker(moves, play);
  if (moves.length > mostButtons) return listPicker(moves, play);
  return moves.length > 0 && h("div.buttons", moves.map((move) => h("button", { "data-move": move }, move)));
}
