// A few devices, two vendors' clouds, a WebDAV file and two relays, around the real store, merge and transports.
import { expect } from 'vitest';
import { redo, restart, undo, withoutLastMoves } from '@/lib/game/game';
import { quickGame, score } from '@/lib/modes';
import { Store } from '@/lib/progress';
import { ASIDE_KEYS, decodeGame, gameKey, SLOTS, waitingKey, type Slot } from '@/lib/progress/games';
import { CLOSING_NOTE_KEY } from '@/lib/progress/leftovers';
import { SEASONS as THEMES } from '@/lib/progress/settings';
import { INSTALL_KEY } from '@/lib/progress/storage/version';
import { MANUAL } from '@/lib/rules/automatic';
import { exportBackup, importBackup } from '@/lib/sync/backup';
import { syncWithBrowser } from '@/lib/sync/browser-sync';
import { exchange as exchangeWithRelay } from '@/lib/sync/pairing/exchange';
import type { Letter } from '@/lib/sync/relay/mailbox';
import { exchange } from '@/lib/sync/webdav/exchange';
import { deal, dealt, moved, seeded, settled, START, winnable, won } from '@/tests/progress/support';
import { cleared, loadAllHands } from '@/tests/quick/support';
import { Device, isWonRecord, Stopped, stoppingAt } from './device';
import { Witness } from './witness';

const YEAR = 365 * 86_400_000;
export const NEWER = { 'v4/game/four-seasons': { shape: 'unknown' } };

/** Names one state of one game. A copied profile may make the same mark as its original. */
const stateOf = (current) =>
  current && [...current.trail[0], current.id, current.game.turns, current.game.cursor].join('#');

const asidesOn = (device: Device) => ASIDE_KEYS.map((key) => device.read(key)?.current).filter(Boolean);

export class World {
  readonly clouds = [new Map<string, string>(), new Map<string, string>()];
  readonly devices: Device[] = [];
  readonly witness = new Witness();
  /** The true time, which a device's clock may not show. */
  time = START;
  file: string | undefined;
  readonly relays = [new Map<string, Letter>(), new Map<string, Letter>()];
  /** Every letter ever written, for a relay to replay. */
  readonly #letters: Letter[] = [];
  readonly backups: string[] = [];

  readonly #playedOn = new Set<string>();
  readonly #everKept = new Set<string>();
  readonly #snapshots: { of: Device; texts: Map<string, string> }[] = [];
  /** Installs whose name more than one line of play has used. */
  readonly forked = new Set<string>();
  #installs = 0;

  static async create() {
    await loadAllHands();
    const world = new World();
    for (let n = 0; n < 4; n++) await world.install(n);
    return world;
  }

  pass(ms: number) {
    this.time += ms;
    for (const device of this.devices) device.time += ms;
  }

  async install(n: number) {
    const device = new Device(++this.#installs, this.clouds[n % 2]);
    device.time = this.time;
    device.tab = await device.open();
    this.devices[n] = device;
  }

  /** Uninstalling clears the vendor's cloud. The backup is so that the totals can still be checked exactly. */
  async reinstall(n: number) {
    await this.export(this.devices[n]);
    this.devices[n].cloud.clear();
    await this.install(n);
  }

  /** Replaces a profile with one saved earlier: its own, as a system restore does, or another device's. */
  async restoreProfile(device: Device, choice: number) {
    const own = this.#snapshots.filter((snapshot) => snapshot.of === device);
    const snapshots = choice % 3 > 0 ? own : this.#snapshots;
    if (snapshots.length === 0) return;
    await this.export(device);
    device.storage.listeners = [];
    device.storage.texts = new Map(snapshots[choice % snapshots.length].texts);
    this.witness.hasForked = true;
    this.forked.add(device.read(INSTALL_KEY)?.origin);
    device.tab = await device.open();
  }

  saveProfile(device: Device) {
    this.#snapshots.push({ of: device, texts: new Map(device.storage.texts) });
  }

  /** The tab closes before it can save a move, and leaves a note. */
  async closeAfterMove(device: Device, slot: Slot, choice: number) {
    await device.tab.ensureDeal(slot, () => this.#deal(slot, choice));
    const before = this.#before(device);
    device.storage.listeners = [];
    const closing = await Store.open({ ...device, lock: () => new Promise(() => undefined) }, score);
    void closing.play(moved(closing.gameAt(slot)!, choice));
    const shown = closing.gameAt(slot);
    device.storage.listeners = [];
    device.storage.put({ [CLOSING_NOTE_KEY]: closing.closingNote() });
    device.tab = await device.open();
    await settled();
    expect(device.tab.gameAt(slot), 'a move that was shown is kept').toEqual(shown);
    this.#note(device, before);
  }

  async openTab(device: Device, slot: Slot, choice: number) {
    const before = device.shared;
    device.storage.listeners = [];
    device.tab = await device.open();
    await device.tab.ensureDeal(slot, () => this.#deal(slot, choice));
    expect(device.shared, 'opening a tab writes nothing that syncs').toEqual(before);
  }

  #deal = (slot: Slot, choice: number) =>
    slot.mode === 'quick'
      ? quickGame('four-seasons', 1 + (choice % 5))
      : dealt(
          slot,
          winnable(slot)[choice % 3].deal,
          slot.mode === 'daily' ? `2026-06-1${choice % 7}` : undefined,
        );

  /** Anything that moves cards. */
  async play(device: Device, slot: Slot, action: string, choice: number) {
    const { tab } = device;
    const watched = action === 'undo' && !tab.gameAt(slot)?.started ? tab.wonAt(slot) : undefined;
    await tab.ensureDeal(slot, () => this.#deal(slot, choice));
    const before = this.#before(device);
    const game = watched ?? tab.gameAt(slot)!;
    const next = {
      move: () => moved(game, choice),
      undo,
      redo,
      win: () => (game.quick ? cleared(game) : won(game)),
      restart: () => restart(game, MANUAL),
    };
    const past = tab.history[choice % tab.history.length];
    void tab.spend(slot, choice);
    if (action !== 'tryAgain') await tab.play(next[action](game));
    else if (past) {
      const earlier = decodeGame(past.game)!;
      const isReviewed = ({ id, game }) => id === past.id && past.game.turns.startsWith(game.turns);
      for (const copy of asidesOn(device).filter(isReviewed)) this.#playedOn.add(stateOf(copy));
      await tab.reopen(past.id, earlier, {
        ...withoutLastMoves(earlier, Math.min(1, earlier.moves)),
        assisted: true,
      });
      expect(
        tab.setAside.filter(({ record }) => isReviewed(record)),
        'a game has one copy',
      ).toEqual([]);
    }
    await settled();
    this.#note(device, before);
  }

  /** Anything that does not. */
  async look(device: Device, slot: Slot, action: string, choice: number) {
    const { tab } = device;
    const play = () => JSON.stringify(device.shared).replace(/"(assisted|elapsed)\\":\w+/g, '');
    const before = play();
    await tab.ensureDeal(slot, () => this.#deal(slot, choice));
    const [shown, takeBack] = [tab.gameAt(slot)!, tab.remember(slot)];
    const aside = tab.setAside[choice % tab.setAside.length];
    void tab.spend(slot, choice);
    if (action === 'hint') await tab.noteHelp(shown);
    if (action === 'resume' && aside) await tab.resume(aside);
    if (action === 'deal' || action === 'takeBack') await deal(tab, this.#deal(slot, choice));
    if (action === 'takeBack') await takeBack();
    if (action === 'takeBack') expect(tab.gameAt(slot)!.position).toEqual(shown.position);
    await tab.lookAt(slot);
    await settled();
    this.witness.looked(device);
    expect(play(), 'only moving cards is play').toBe(before);
  }

  /** Another tab takes the lock from one that froze while it was saving a move. */
  async freezeWhileSaving(device: Device, slot: Slot, choice: number) {
    await device.tab.ensureDeal(slot, () => this.#deal(slot, choice));
    const before = this.#before(device);
    const meanwhile = async () => {
      await this.setTheme(device, choice);
      throw new Stopped();
    };
    const frozen = await Store.open(
      { ...device, lock: (task) => task(meanwhile).catch(() => device.lock(task)) },
      score,
    );
    frozen.rest();
    await frozen.play(moved(frozen.gameAt(slot)!, choice));
    await settled();
    expect(device.tab.gameAt(slot), 'saving goes on').toEqual(frozen.gameAt(slot));
    this.#note(device, before);
  }

  #before = (device: Device) =>
    SLOTS.map((slot) => ({ current: device.read(gameKey(slot)), waiting: device.read(waitingKey(slot)) }));

  #note(device: Device, before) {
    SLOTS.forEach((slot, n) => {
      const [now, { current, waiting }] = [device.read(gameKey(slot)), before[n]];
      if (stateOf(now) === stateOf(current)) return;
      for (const parent of [current, waiting?.resumed]) if (parent) this.#playedOn.add(stateOf(parent));
      const isLeft =
        current && current.id !== now.id && waiting?.leaves && waiting.over === String(current.seen[0]);
      if (isLeft && !isWonRecord(current)) this.witness.left(device, current, this.time);
      this.witness.moved(device, slot, now, this.time);
    });
  }

  setTheme = (device: Device, choice: number) => device.tab.set('season', THEMES[choice % 4]);

  skewClock(device: Device, choice: number) {
    this.witness.areClocksTrue = false;
    device.time += [YEAR, -YEAR, 73 * YEAR][choice % 3];
    if (choice % 5 === 0) device.time = Math.min(...this.devices.map(({ time }) => time));
  }

  async reset(device: Device) {
    this.witness.reset(device);
    await device.tab.resetStats();
  }

  async toggleShortcut(device: Device, choice: number) {
    const name = 'ab'[choice % 2];
    const shown = device.tab.shortcuts.shown.find((each) => each.name === name);
    if (shown) this.witness.removes(device, shown);
    await device.tab.changeShortcuts(
      shown ? { remove: shown } : { add: { name, address: `https://${name}.example` } },
    );
    if (!shown) this.witness.added(device);
  }

  /** Runs anything that merges, and checks that no unfinished game vanished in it. */
  async #merging(device: Device, task: () => Promise<unknown>) {
    const before = SLOTS.map((slot) => device.read(gameKey(slot)));
    const keptBefore = asidesOn(device).map(stateOf);
    for (const aside of device.tab.displaced) await device.tab.dismissDisplaced(aside);
    await task().catch((error) => {
      if (!(error instanceof Stopped)) throw error;
    });
    await settled();
    const asides = asidesOn(device);
    const announced = device.tab.displaced.map(({ record }) => stateOf(record));
    for (const aside of asides.filter((each) => !keptBefore.includes(stateOf(each)))) {
      const isNews =
        before.some((old) => stateOf(old) === stateOf(aside)) && !this.witness.hasEnded(aside.id);
      if (isNews && !this.#playedOn.has(stateOf(aside)))
        expect(announced, 'the player is told').toContain(stateOf(aside));
    }
    for (const aside of asides) this.#everKept.add(stateOf(aside));
    SLOTS.forEach((slot, n) => {
      const [old, now] = [before[n], device.read(gameKey(slot))];
      if (!old || isWonRecord(old)) return;
      // Only a device with that name can tell such lines apart, so it is the one that must keep the game.
      const [author] = old.trail[0];
      if (this.forked.has(author) && author !== device.read(INSTALL_KEY)?.origin) return;
      const holdsItsMoves = ({ id, game }) => id === old.id && game.turns.startsWith(old.game.turns);
      // Whatever was played on from it is held to the same rule in its turn.
      const survives =
        this.#playedOn.has(stateOf(old)) ||
        this.#everKept.has(stateOf(old)) ||
        this.witness.wasWon(old.id) ||
        [now, ...asides].some(holdsItsMoves);
      expect(survives, `the game in ${gameKey(slot)} was played on from, or set aside`).toBe(true);
    });
  }

  async browserSync(device: Device, stopAt = Infinity) {
    const { area } = stoppingAt(stopAt);
    const newer = device.replica.texts.get(Object.keys(NEWER)[0]);
    const ports = { ...device, storage: area(device.storage) };
    await this.#merging(device, () => syncWithBrowser(ports, area(device.replica), 'pause'));
    if (newer)
      expect(device.replica.texts.get(Object.keys(NEWER)[0]), 'a newer record is left intact').toBe(newer);
  }

  /** Something else has used up the browser's quota. */
  async syncWhenFull(device: Device) {
    const used = () =>
      [...device.replica.texts].reduce((bytes, [key, text]) => bytes + key.length + text.length, 0);
    for (let n = 0; used() < 102_380; n++) {
      device.replica.texts.set(`ballast${n}`, JSON.stringify('x'.repeat(Math.min(8000, 102_388 - used()))));
    }
    this.pass(3_600_000);
    await this.browserSync(device);
    expect(used()).toBeLessThanOrEqual(102_400);
    for (const key of SLOTS.map(gameKey).filter((each) => device.read(each))) {
      expect(device.replica.texts.get(key), 'games still travel').toBe(device.storage.texts.get(key));
    }
    for (const key of device.replica.texts.keys())
      if (key.startsWith('ballast')) device.replica.texts.delete(key);
  }

  /** Copies some keys and loses the rest. Whatever is there already is overwritten, newer or not. */
  carry(from: Map<string, string>, to: Map<string, string>, seed?: number) {
    const random = seeded(seed ?? 0);
    for (const [key, text] of from) if (seed === undefined || random() < 0.6) to.set(key, text);
  }

  async webDav(device: Device, stopAt = Infinity, tearAt?: number) {
    const { area, wrap } = stoppingAt(stopAt);
    const hadNewer = this.file?.endsWith('\n') && this.file.includes('v4/');
    const file = {
      download: wrap(() => this.file),
      upload: wrap((text: string) => {
        this.file = tearAt === undefined ? text : text.slice(0, tearAt % (text.length - 2));
        if (tearAt !== undefined) throw new Stopped();
      }),
    };
    await this.#merging(device, () => exchange({ ...device, storage: area(device.storage) }, file));
    if (hadNewer && tearAt === undefined) expect(JSON.parse(this.file!).records).toMatchObject(NEWER);
  }

  /** A device keeps its name on a relay when it is reinstalled, which is as if its profile had been copied. */
  async pairing(device: Device, relay: Map<string, Letter>, stopAt = Infinity) {
    const { area, wrap } = stoppingAt(stopAt);
    const mailbox = {
      read: wrap(() => [...relay.values()]),
      write: wrap((letter: Letter) => this.#letters.push(relay.set(letter.name, letter).get(letter.name)!)),
    };
    const name = String(this.devices.indexOf(device)).repeat(8);
    const guest = { device: name, title: name, mayWrite: async () => true, onRead: () => undefined };
    await this.#merging(device, () =>
      exchangeWithRelay({ ...device, storage: area(device.storage) }, mailbox, guest),
    );
  }

  replay(relay: Map<string, Letter>, choice: number) {
    const letter = this.#letters[choice % this.#letters.length];
    if (letter) relay.set(letter.name, letter);
  }

  /** Puts records, good or bad, into the browser's copy and the file. */
  plant(device: Device, items: object) {
    device.replica.put({ ...items });
    if (!this.file?.endsWith('\n')) return;
    this.file = `${JSON.stringify({ fourfold: 1, records: { ...JSON.parse(this.file).records, ...items } })}\n`;
  }

  async export(device: Device) {
    this.backups.push(await exportBackup(device));
  }

  async import(device: Device, backup: string, { restores = false } = {}) {
    const once = async () => {
      const outcome = await importBackup(device, backup);
      expect(outcome).toHaveProperty('changes');
      if (!restores || !outcome.lost) return;
      await outcome.lost.restore();
      await settled();
      expect(
        (await importBackup(device, backup)).lost,
        'all that a backup offers comes back',
      ).toBeUndefined();
      this.witness.restored(device);
    };
    await this.#merging(device, once);
    const before = device.shared;
    await this.#merging(device, once);
    expect(device.shared, 'importing twice is harmless').toEqual(before);
  }

  /** Exchanges everything until nothing changes. Only the first two devices, one of each vendor, have WebDAV or a relay. */
  async converge(route: 'webDav' | 'pairing') {
    const state = () =>
      JSON.stringify([this.file, this.#letters.length, this.devices.map((device) => device.shared)]);
    for (let round = 0; round < 8; round++) {
      const before = state();
      for (const [n, device] of this.devices.entries()) {
        this.pass(3_600_000);
        this.carry(device.cloud, device.replica.texts);
        if (n < 2) await (route === 'webDav' ? this.webDav(device) : this.pairing(device, this.relays[0]));
        await this.browserSync(device);
        this.carry(device.replica.texts, device.cloud);
      }
      if (round > 0 && state() === before) return;
    }
    expect.fail('the devices never came to rest');
  }
}
