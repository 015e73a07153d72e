// A few devices, two vendors' clouds and a WebDAV file, around the real store, merge and transports.
import { expect } from 'vitest';
import { redo, restart, undo } from '@/lib/game/game';
import { CLOSING_NOTE_KEY } from '@/lib/progress/merge/closing-note';
import { isInProgress } from '@/lib/progress/records/current-game';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import { lastStamp } from '@/lib/progress/records/ledger';
import { ASIDE_KEYS, INSTALL_KEY } from '@/lib/progress/records/local-records';
import { SEASONS as THEMES } from '@/lib/progress/records/settings';
import { SLOTS, type Slot } from '@/lib/progress/records/slots';
import { decodeLedger, ledgerKey } from '@/lib/progress/records/stored-ledger';
import { Store } from '@/lib/progress/store/store';
import { MANUAL } from '@/lib/rules/automatic';
import { exportBackup, importBackup } from '@/lib/sync/backup';
import { syncWithBrowser } from '@/lib/sync/browser-sync';
import { exchange } from '@/lib/sync/webdav/exchange';
import { dealt, moved, seeded, settled, winnable, won } from '@/tests/progress/support';
import { Device, Stopped, stoppingAt } from './device';

const YEAR = 365 * 86_400_000;
export const NEWER = { 'v3/game/four-seasons': { shape: 'unknown' } };

/** Names one state of one game. A copied profile may make the same mark as its original. */
const stateOf = (current) =>
  current &&
  [...current.trail[0], current.id, current.left, current.game.turns, current.game.cursor].join('#');

const asidesOn = (device: Device) => ASIDE_KEYS.map((key) => device.read(key)?.current).filter(Boolean);

export class World {
  readonly clouds = [new Map<string, string>(), new Map<string, string>()];
  readonly devices: Device[] = [];
  wasReset = false;
  file: string | undefined;
  readonly backups: string[] = [];

  /** The games that really ended, kept apart from the code under test. */
  readonly games = new Map<
    string,
    { slot: Slot; won: boolean; endings: { origin: string; stamp: number; cleared?: boolean }[] }
  >();
  readonly #playedOn = new Set<string>();
  readonly #everKept = new Set<string>();
  readonly #snapshots: { of: Device; texts: Map<string, string> }[] = [];
  /** Installs whose name more than one line of play has used. */
  readonly forked = new Set<string>();
  #installs = 0;

  static async create() {
    const world = new World();
    for (let n = 0; n < 4; n++) await world.install(n);
    return world;
  }

  async install(n: number) {
    const device = new Device(++this.#installs, this.clouds[n % 2]);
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
    this.forked.add(device.read(INSTALL_KEY)?.origin);
    device.tab = await device.open();
  }

  saveProfile(device: Device) {
    this.#snapshots.push({ of: device, texts: new Map(device.storage.texts) });
  }

  /** The tab closes before it can save a move, and leaves a note. */
  async closeAfterMove(device: Device, slot: Slot, choice: number) {
    await device.tab.ensureDeal(slot, () => this.#deal(slot, choice));
    const before = device.read(gameKey(slot));
    device.storage.listeners = [];
    const closing = await Store.open({ ...device, lock: () => new Promise(() => undefined) });
    void closing.play(slot, moved(closing.gameAt(slot)!, choice));
    const shown = closing.gameAt(slot);
    device.storage.listeners = [];
    device.storage.put({ [CLOSING_NOTE_KEY]: closing.closingNote() });
    device.tab = await device.open();
    await settled();
    expect(device.tab.gameAt(slot), 'a move that was shown is kept').toEqual(shown);
    this.#note(device, slot, before, undefined);
  }

  async openTab(device: Device, slot: Slot, choice: number) {
    const before = device.shared;
    device.storage.listeners = [];
    device.tab = await device.open();
    await device.tab.ensureDeal(slot, () => this.#deal(slot, choice));
    expect(device.shared, 'opening a tab writes nothing that syncs').toEqual(before);
  }

  #deal = (slot: Slot, choice: number) =>
    dealt(slot, winnable(slot)[choice % 3].deal, slot.daily ? `2026-06-1${choice % 7}` : undefined);

  async act(device: Device, slot: Slot, action: string, choice: number) {
    const { tab } = device;
    const before = SLOTS.map((each) => device.read(gameKey(each)));
    const aside = action === 'resume' ? tab.setAside[choice % tab.setAside.length] : undefined;
    const resumed = aside && device.read(aside.key).current;
    const watched = action === 'undo' ? tab.wonAt(slot) : undefined;
    await tab.ensureDeal(slot, () => this.#deal(slot, choice));
    const game = watched ?? tab.gameAt(slot)!;
    const next = {
      move: () => moved(game, choice),
      undo,
      redo,
      win: won,
      restart: () => restart(game, MANUAL),
    };
    void tab.spend(slot, choice);
    if (aside) await tab.resume(aside.key);
    else if (action === 'deal') await tab.deal(slot, this.#deal(slot, choice));
    else if (action in next) await tab.play(slot, next[action](game));
    await settled();
    SLOTS.forEach((each, n) => this.#note(device, each, before[n], resumed));
  }

  #note(device: Device, slot: Slot, before, resumed) {
    const current = device.read(gameKey(slot));
    if (stateOf(current) === stateOf(before)) return;
    for (const parent of [before, resumed]) if (parent) this.#playedOn.add(stateOf(parent));
    const won = device.tab.wonAt(slot) !== undefined;
    if (!won && (!current.left || slot.daily)) return;
    const game = this.games.get(current.id) ?? { slot, won, endings: [] };
    this.games.set(current.id, {
      ...game,
      won: won || game.won,
      endings: [...game.endings, ...[current.ended ?? []].flat()],
    });
  }

  setTheme = (device: Device, choice: number) => device.tab.set('season', THEMES[choice % 4]);

  skewClock(device: Device, choice: number) {
    device.time += [YEAR, -YEAR, 73 * YEAR][choice % 3];
    if (choice % 5 === 0) device.time = Math.min(...this.devices.map(({ time }) => time));
  }

  async reset(device: Device) {
    for (const { slot, endings } of this.games.values()) {
      for (const ending of endings) {
        const ledger = decodeLedger(device.read(ledgerKey(slot.variant, ending.origin)) ?? undefined);
        ending.cleared ||= ending.stamp <= lastStamp(ledger);
      }
    }
    this.wasReset = true;
    await device.tab.resetStats();
  }

  /** Runs anything that merges, and checks that no unfinished game vanished in it. */
  async #merging(device: Device, task: () => Promise<unknown>) {
    const before = SLOTS.map((slot) => device.read(gameKey(slot)));
    const keptBefore = asidesOn(device).map(stateOf);
    for (const { key } of device.tab.displaced) await device.tab.dismissDisplaced(key);
    await task().catch((error) => {
      if (!(error instanceof Stopped)) throw error;
    });
    await settled();
    const asides = asidesOn(device);
    const announced = device.tab.displaced.map(({ key }) => stateOf(device.read(key).current));
    for (const aside of asides.filter((each) => !keptBefore.includes(stateOf(each)))) {
      const isNews = before.some((old) => stateOf(old) === stateOf(aside)) && !this.games.has(aside.id);
      if (isNews && !this.#playedOn.has(stateOf(aside)))
        expect(announced, 'the player is told').toContain(stateOf(aside));
    }
    for (const aside of asides) this.#everKept.add(stateOf(aside));
    SLOTS.forEach((slot, n) => {
      const [old, now] = [before[n], device.read(gameKey(slot))];
      if (!old || !isInProgress(old)) return;
      // Only a device with that name can tell such lines apart, so it is the one that must keep the game.
      const [author] = old.trail[0];
      if (this.forked.has(author) && author !== device.read(INSTALL_KEY)?.origin) return;
      const holdsItsMoves = ({ id, game }) => id === old.id && game.turns.startsWith(old.game.turns);
      // Whatever was played on from it is held to the same rule in its turn.
      const survives =
        this.#playedOn.has(stateOf(old)) ||
        this.#everKept.has(stateOf(old)) ||
        this.games.get(old.id)?.won ||
        [...(now.left ? [] : [now]), ...asides].some(holdsItsMoves);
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
    device.time += 3_600_000;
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
    const hadNewer = this.file?.endsWith('\n') && this.file.includes('v3/');
    const file = {
      download: wrap(() => (this.file === undefined ? undefined : new TextEncoder().encode(this.file))),
      upload: wrap((text: string) => {
        this.file = tearAt === undefined ? text : text.slice(0, tearAt % (text.length - 2));
        if (tearAt !== undefined) throw new Stopped();
      }),
    };
    await this.#merging(device, () => exchange({ ...device, storage: area(device.storage) }, file));
    if (hadNewer && tearAt === undefined) expect(JSON.parse(this.file!).records).toMatchObject(NEWER);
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

  async import(device: Device, backup: string) {
    const once = async () => expect(await importBackup(device, new Blob([backup]))).toHaveProperty('summary');
    await this.#merging(device, once);
    const before = device.shared;
    await this.#merging(device, once);
    expect(device.shared, 'importing twice is harmless').toEqual(before);
  }

  /** Exchanges everything until nothing changes. Only the first two devices, one of each vendor, have WebDAV. */
  async converge() {
    const state = () => JSON.stringify([this.file, this.devices.map((device) => device.shared)]);
    for (let round = 0; round < 8; round++) {
      const before = state();
      for (const [n, device] of this.devices.entries()) {
        device.time += 3_600_000;
        this.carry(device.cloud, device.replica.texts);
        if (n < 2) await this.webDav(device);
        await this.browserSync(device);
        this.carry(device.replica.texts, device.cloud);
      }
      if (round > 0 && state() === before) return;
    }
    expect.fail('the devices never came to rest');
  }
}
