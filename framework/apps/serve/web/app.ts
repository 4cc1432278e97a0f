// Each page adds itself when it is imported.
import "./style.css";
import "./home";
import { start } from "./shell";

void start();
