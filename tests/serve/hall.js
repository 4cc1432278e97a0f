// A room with scripted people in it.
import { deviceSecret, movesIn } from "./server.js";

export class Hall {
  people = [];

  static async open(server, form, count) {
    const hall = new Hall();
    hall.server = server;
    hall.code = (await server.post("rooms", { rounds: 2, seconds: 0, hurry: true, ...form }, server.hostKey)).code;
    await hall.connect();
    for (let i = 0; i < count; ++i) await hall.join("Student" + i);
    return hall;
  }

  /** All pages anew, as after a reload. */
  async connect() {
    this.projector = await this.server.watch(`rooms/${this.code}/feed`, this.server.hostKey);
    for (const person of this.people) person.feed = await this.server.watch("class/feed/narrow", person.key);
  }

  async join(name) {
    const device = deviceSecret();
    const { key } = await this.server.post("join/" + this.code, { name, device });
    const person = { name, key, device, feed: await this.server.watch("class/feed/narrow", key) };
    this.people.push(person);
    return person;
  }

  host(act, body) {
    return this.server.post(`rooms/${this.code}/${act}`, body, this.server.hostKey);
  }

  /** Makes the person's next move in the round, unless the match is over. */
  async move(person, round, choose) {
    const { table } = await person.feed.until((state) => state.round === round && (state.table.is_to_move || state.table.payoffs));
    if (table.payoffs) return false;
    await this.server.post("class/move", { round, turn: table.turn, move: choose(movesIn(table), person, table) }, person.key);
    await person.feed.until((state) => state.round > round || state.table.turn > table.turn);
    return true;
  }

  async finish(round, choose, people = this.people) {
    await Promise.all(people.map(async (person) => {
      while (await this.move(person, round, choose));
    }));
    await this.projector.until((state) => state.round === round && state.tables_playing === 0);
  }

  async play(round, choose, people) {
    await this.host("round", { round });
    await this.finish(round, choose, people);
  }

  /** By each figure's name, the class's and theory's in that round. */
  async results(round) {
    await this.projector.until(({ has_theory }) => has_theory);
    const found = await this.server.get(`rooms/${this.code}/results/${round}/theory/wide`, this.server.hostKey);
    return { ...found, ...Object.fromEntries(found.figures.map(({ name, by_round }) => [name, by_round.at(-1)])) };
  }

  /** As objects, for sheets in which no cell has a comma. */
  async sheet(name) {
    const { text } = await this.server.request("GET", `/api/rooms/${this.code}/${name}.csv`, { key: this.server.hostKey });
    const [columns, ...rows] = text.trim().split(/\r?\n/).map((line) => line.split(","));
    return rows.map((row) => Object.fromEntries(columns.map((column, i) => [column, row[i]])));
  }
}
