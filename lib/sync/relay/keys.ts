// The two keys that a code gives: one signs Nostr events, and the other seals what is in them.
import { schnorr } from '@noble/secp256k1';
import { base64, hex } from '@scure/base';
import * as v from 'valibot';

type Bytes = Uint8Array<ArrayBuffer>;

const NONCE_BYTES = 12;

const Draft = v.object({
  kind: v.number(),
  created_at: v.pipe(v.number(), v.safeInteger()),
  tags: v.array(v.array(v.string())),
  content: v.string(),
});
type Draft = v.InferOutput<typeof Draft>;

const Signed = v.object({
  ...Draft.entries,
  pubkey: v.string(),
  id: v.string(),
  sig: v.pipe(v.string(), v.regex(/^[0-9a-f]{128}$/)),
});
export type Signed = v.InferOutput<typeof Signed>;

export interface Keys {
  pubkey: string;
  sign(draft: Draft): Promise<Signed>;
  /** The event, if this key signed it. */
  verified(event: unknown): Promise<Signed | undefined>;
  /** The name is sealed in too, so that no text can be passed off under another. */
  seal(name: string, bytes: Bytes): Promise<string>;
  /** Rejects if the text was changed, or sealed under another code. */
  unseal(name: string, text: string): Promise<Bytes>;
}

const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

export async function keysOf(code: string): Promise<Keys> {
  const { subtle } = crypto;
  const source = await subtle.importKey('raw', utf8(code), 'HKDF', false, ['deriveBits', 'deriveKey']);
  const forUse = (use: string): HkdfParams => ({
    name: 'HKDF',
    hash: 'SHA-256',
    salt: utf8('fourfold pairing 1'),
    info: utf8(use),
  });
  const { secretKey, publicKey } = schnorr.keygen(
    new Uint8Array(await subtle.deriveBits(forUse('sign'), source, 384)),
  );
  const sealing = await subtle.deriveKey(forUse('seal'), source, { name: 'AES-GCM', length: 256 }, false, [
    'encrypt',
    'decrypt',
  ]);
  const pubkey = hex.encode(publicKey);

  const hashOf = async ({ created_at, kind, tags, content }: Draft): Promise<Bytes> =>
    new Uint8Array(
      await subtle.digest('SHA-256', utf8(JSON.stringify([0, pubkey, created_at, kind, tags, content]))),
    );
  const cipher = (name: string, iv: Bytes): AesGcmParams => ({
    name: 'AES-GCM',
    iv,
    additionalData: utf8(name),
  });

  return {
    pubkey,
    async sign(draft) {
      const hash = await hashOf(draft);
      return {
        ...draft,
        pubkey,
        id: hex.encode(hash),
        sig: hex.encode(await schnorr.signAsync(hash, secretKey)),
      };
    },
    async verified(event) {
      if (!v.is(Signed, event) || event.pubkey !== pubkey) return undefined;
      const hash = await hashOf(event);
      const isOurs =
        hex.encode(hash) === event.id && (await schnorr.verifyAsync(hex.decode(event.sig), hash, publicKey));
      return isOurs ? event : undefined;
    },
    async seal(name, bytes) {
      const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const sealed = new Uint8Array(await subtle.encrypt(cipher(name, nonce), sealing, bytes));
      return base64.encode(Uint8Array.from([...nonce, ...sealed]));
    },
    async unseal(name, text) {
      const bytes = base64.decode(text);
      return new Uint8Array(
        await subtle.decrypt(cipher(name, bytes.slice(0, NONCE_BYTES)), sealing, bytes.slice(NONCE_BYTES)),
      );
    },
  };
}
