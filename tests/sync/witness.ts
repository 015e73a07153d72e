// Notes what really happens in the simulation, and holds what the devices come to against that.
import { expect } from 'vitest';
import { isInPar } from '@/lib/game/par';
import { decodeGame, gameKey, slotName, type Slot } from '@/lib/progress/games';
import { kindOf } from '@/lib/progress/kinds';
import { nameOf, resultsIn, resultsKey } from '@/lib/progress/results';
import { linkKey } from '@/lib/progress/shortcuts';
import { Records } from '@/lib/progress/storage/records';
import { includesMark, INSTALL_KEY } from '@/lib/progress/storage/version';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { isWonRecord, type Device } from './device';
import { countByHand, type Ended } from './hand-count';

/** Results are read only to learn which of them a device has heard of. */
function resultsOn(device: Device) {
  const records = new Records(
    kindOf,
    new Map(VARIANT_IDS.map(resultsKey).map((key) => [key, device.read(key)])),
  );
  return VARIANT_IDS.flatMap((variant) => resultsIn(records, variant).whole);
}

export class Witness {
  areClocksTrue = true;
  hasForked = false;
  #wasRestored = false;
  readonly #endings: (Ended & { id: number; variant: string; name?: string; isCleared?: boolean })[] = [];
  readonly #lastMoves = new Map<string, { slot: Slot; id: number; position: string }>();
  readonly #cleared = new Set<number>();
  readonly #inPar = new Set<number>();
  #lastSlot?: Slot;
  readonly #lookers = new Set<Device>();
  readonly #adds: { name: string; mark: [string, number]; isRemoved?: boolean }[] = [];

  hasEnded = (id: number) => this.#endings.some((each) => each.id === id);
  wasWon = (id: number) => this.#endings.some((each) => each.id === id && each.won);

  looked = (device: Device) => this.#lookers.add(device);

  moved(device: Device, slot: Slot, current, now: number) {
    this.#lastMoves.set(slotName(slot), { slot, id: current.id, position: current.game.position });
    this.#lastSlot = slot;
    if (isWonRecord(current)) this.#ended(device, current, true, now);
  }

  /** A game that was never played on this device was given up when it was last played. */
  left(device: Device, current, now: number) {
    this.#ended(
      device,
      current,
      false,
      current.seen[0][0] === device.read(INSTALL_KEY).origin ? now : current.at,
    );
  }

  #ended(device: Device, { id, game: stored }, won: boolean, at: number) {
    const { variant, daily, quick } = stored;
    if (quick) {
      if (won) this.#cleared.add(quick.number);
      if (isInPar(decodeGame(stored)!)) this.#inPar.add(quick.number);
      return void this.#endings.push({ id, game: id, variant, won, at });
    }
    const game = daily ?? id;
    const result = resultsOn(device)
      .filter((each) => (daily ? each.group === 'daily' : each.game === id))
      .find((each) => !this.#endings.some(({ name }) => name === nameOf(each)));
    const wasWon = this.#endings.some((each) => each.game === game && each.won);
    expect(result !== undefined || wasWon, 'an ending is noted, unless its game was won before').toBe(true);
    this.#endings.push({ id, game, variant, won, at, name: result && nameOf(result) });
  }

  reset(device: Device) {
    const known = resultsOn(device).map(nameOf);
    for (const ending of this.#endings) ending.isCleared ||= known.includes(ending.name!);
  }

  restored(device: Device) {
    this.#wasRestored = true;
    this.added(device);
  }

  added(device: Device) {
    for (const { id, name } of device.tab.shortcuts.shown) {
      const [mark] = device.read(linkKey(id)).seen;
      if (!this.#adds.some((each) => each.name === name && `${each.mark}` === `${mark}`))
        this.#adds.push({ name, mark });
    }
  }

  removes(device: Device, { id, name }) {
    const { seen } = device.read(linkKey(id));
    for (const add of this.#adds) add.isRemoved ||= add.name === name && includesMark(seen, add.mark);
  }

  expectAgreement(devices: Device[]) {
    const [{ tab, read }] = devices;
    for (const variant of VARIANT_IDS) {
      const endings = this.#endings.filter((each) => each.variant === variant && each.name);
      const { played, won, ...streaks } = countByHand(endings.filter(({ isCleared }) => !isCleared));
      const stats = tab.stats(variant);
      if (this.#wasRestored) {
        expect(stats.played).toBeGreaterThanOrEqual(played);
        expect(stats.played).toBeLessThanOrEqual(countByHand(endings).played);
      } else expect(stats).toMatchObject({ played, won, ...(this.areClocksTrue && streaks) });
    }
    expect(tab.quickHands('four-seasons'), 'no quick hand is lost').toMatchObject({
      cleared: this.#cleared.size,
      inPar: this.#inPar.size,
    });
    if (this.hasForked) return;
    const shown = tab.shortcuts.shown.map(({ name }) => name);
    for (const { name } of this.#adds.filter(({ isRemoved }) => !isRemoved))
      expect(shown, 'a removal takes only what it knew of').toContain(name);
    if (!this.areClocksTrue) return;
    for (const { slot, id, position } of this.#lastMoves.values())
      expect(read(gameKey(slot)), 'a slot holds the game played last').toMatchObject({
        id,
        game: { position },
      });
    for (const device of devices.filter(
      (each) => !this.#lookers.has(each) && this.#lastSlot && this.#lastSlot.mode !== 'daily',
    ))
      expect(device.tab.openingSlot, 'a new tab opens on the game played last').toEqual(this.#lastSlot);
  }
}
