import { h } from "./dom";
import { page } from "./shell";

page({
  path: "",
  title: "agon",
  show({ main }) {
    main.append(h("h1", "agon"));
  },
});
