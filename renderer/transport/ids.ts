/** 128 random bits. A page served over plain HTTP has no `crypto.randomUUID`. */
export function newInputId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
