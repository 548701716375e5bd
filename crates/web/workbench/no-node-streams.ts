// Stands in for Node's `stream/web`, which `xz-decompress` loads but never uses in a browser.

export {};
