export type Tint = readonly [red: number, green: number, blue: number, opacity: number];
