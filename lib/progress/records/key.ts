/** A storage key that knows the type of its record. */
export type Key<Value> = string & { readonly holds?: Value };

/** Records that sync begin with their format's version. A change of shape takes a new key. */
export const SHARED = 'v1/';
/** Records that never leave this device. */
export const LOCAL = 'local/v1/';
