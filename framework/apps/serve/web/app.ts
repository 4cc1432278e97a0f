// Each page adds itself when it is imported.
import "./style.css";
import "./play/choose";
import "./play/seat";
import "./play/review";
import "./classroom/join";
import "./classroom/open";
import "./classroom/projector";
import "./ladder";
import "./ask";
import { start } from "./shell";

void start();
