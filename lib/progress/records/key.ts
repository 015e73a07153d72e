/** A storage key that knows the type of its record. */
export type Key<Value> = string & { readonly holds?: Value };

// A key begins with the format in which its record took its present shape. A change of shape takes a new key.

/** Records that sync. */
export const SHARED = 'v2/';
export const SHARED_V1 = 'v1/';

/** Records that never leave this device. */
export const LOCAL = 'local/v2/';
export const LOCAL_V1 = 'local/v1/';
