import { z } from 'zod';

// Field schemas that many requests share, including those that games add.

export const id = z.string().min(1).max(200);
export const matchName = z.string().trim().min(1).max(120);
